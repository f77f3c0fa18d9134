/** One measured figure. */
export interface Row {
  readonly measure: string;
  readonly value: string;
  /** The peer's figure in the same run, an interval, or whatever else gives the value its scale. */
  readonly beside?: string;
}

/** A part of the benchmark. It gets the files and the commit that were named on the command line. */
export type Section = (files: readonly string[], commit: string) => Row[] | Promise<Row[]>;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** A Markdown table, padded so that it reads in a terminal too. */
export function formatTable(rows: readonly Row[]): string {
  const cells = [
    ["Measure", "Value", "Beside"],
    ...rows.map(({ measure, value, beside }) => [measure, value, beside ?? ""]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const lines = [cells[0], widths.map((width) => "-".repeat(width)), ...cells.slice(1)];
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}
