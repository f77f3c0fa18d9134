// ES5, for any browser.
(function () {
  var styles = ["selector(:has(a))", "(color: oklch(50% 0.1 0))", "(width: 1cqw)"];
  var hasStyles = window.CSS && CSS.supports && CSS.supports(styles.join(" and "));
  if (hasStyles && [].toReversed && window.CompressionStream) return;
  document.documentElement.setAttribute("data-too-old", "");
  document.body.innerHTML =
    '<main class="card message"><h1>Sameseed</h1>' +
    '<p lang="en">This browser is too old. Open the link in Chrome 111, Safari 16.4, Firefox 121 or later.</p>' +
    '<p lang="zh-Hans">浏览器版本过旧。请用 Chrome 111、Safari 16.4、Firefox 121 或更新的浏览器打开此链接。</p></main>';
})();
