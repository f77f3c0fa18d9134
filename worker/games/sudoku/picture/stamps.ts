// Written by `npm run stamps` from the specimen in picture.ts, whose fingerprint was 8a99a6ca0a7e2b62.
// The letters are set in Noto Sans CJK SC, by Adobe and Google, under the SIL Open Font License 1.1.

import type { Sheet } from "../../../kit/picture/sheet.ts";

export const sheets: readonly Sheet[] = [
  { scale: 1.1666666666666667, inks: "#00000000 #b3261eff #b3261c51 #b1251e45 #b3251ef8 #b3261dfb #b4241d47", bitmaps: {
    "0 15": [0,-13,9,10,"RYzRCsAgDMRSYVba6v3/324Ox96OkBxYSA5Y1dXXgKEGrkblxnI0ACraK5LZ1PeIskPqODP+yr8fm+cZS60nuAE="],
    "0 24": [1,-20,14,16,"VY/bEsUgCAODrbW24v7/33bEc7E8OG4gYZCk4+5eN0WlRlQZYE7fZRXyGKOnoVZcUqNOA+zjydM/5Aw2qXKr0CfE7wyzIg6rP8qQ3nSuZAWWlNH/bmiy13Y1roAt5OMzekWcOf6/SMmXa6V0AR6dBw=="],
    "0 24 bold": [1,-20,15,17,"ZY9REsQgCENj1bZq9d3/th3Q3U53+SIDJA9JSrWPdgR5hYbXyC4vPpUk7UDP6QQuSR3YJFUfR6DYzWwOYHoM6L4Tv5aeMhOt2x7pXm0ZL1lfMpZFM2+DQe1P0AujOuQw6zJ5bPvKyVT/f/D3fekcQHPyGw=="],
    "1 15": [1,-13,8,10,"Y2Bi5+VnYGBg4OXnB9MMDJzUoJlYWLj4WViY2PnBgAMA"],
    "1 24": [2,-20,12,16,"Y2BgYGDj5edkAAFWbj5+fiibk58fzgYBvqHF5uCHA25kNgA="],
    "1 24 bold": [2,-20,13,17,"Y2BgYGDj5efnZQABVg4+fn4Yhx8CsHBYWFjY4BwQf/BwmGFuY2FhYebmRwBu3BwA"],
    "2 15": [0,-13,9,10,"NYpBDgAhCAOL4kpA4P+/NbHZXmbSFmJRZwOSuZb3hpgA8ALz9aBYC+XEv+jjKBaSyUfUfPTiwdtUVac2cy4="],
    "2 24": [1,-20,14,16,"VYzRDoAgDAM7GKIO1v//WwMmbt7bpZcCpdukn4JFc278AHCQo4noIOuycyfivAEoXi46gk6Wn0nYxRkizp4nj1CZpuK06AZndDe9fneWBEZqytjy0qu+rCUo9rMH"],
    "2 24 bold": [1,-20,15,17,"fY5BEoAgDANTlFYQyP9/61QU5OKeupNJpoBormRR3OyVnRIARA6qAJlsSWNyNwCpbt5Rj/2QvuExJr4ow4Rkm6F30wwbyTD0JHkMO54vZrFti+1fY1xMXzO3bB0xfpHyqxc="],
    "3 15": [0,-13,9,10,"LY1BAsAgCMPC0KFT4P+/3dT1lKaHgkXOJjC8lhYDqgAtL3bu1AMjli82o67qmX0JRM33BGjaAeIR+43mtGLuwtVn+Pf1Ag=="],
    "3 24": [0,-20,14,16,"VY9BEoAgDAMDVKRAyf9/qxUHMbftwDYFgFyNbAc8YpxpAJKPY5BKFgBVnyfoHADCBJxkwkr+kZJhgUyL51G+Nvg2E2w0NK5fKTeO41P6PtnQWDeqtK8ZOg3F0mqm6KRKDLmRFhH0PdbBG5ZmZD9vwQU="],
    "3 24 bold": [0,-20,15,17,"TY9JEgQhCARxb3HJ//92ArtHrRMZBQWIiCTtMDSIKQ0+FSOOjBVqjMV6hnU/a8ib7WXL7LApANN94FZ+OX0wyzXGDHcKoG4H5QZ0dxYp8ByMQBP5J6R1pZ/9Pa0v1yI0vy+Q3bgebCK+baprT6xW92LwAw=="],
    "4 15": [0,-13,10,10,"Xc0xDsAwCENRk1AVpBDf/7ZVY7r0T2+yAQDJGyffLatoRZk06a2VkKJMmrwgJbsx/I3ppsXv468H"],
    "4 24": [0,-20,15,16,"rc8xEoAgEEPRrICrIJv739bCGbL0/u51CfBVyMDK5sabkVgZLtqkJ3Y+EBtZRAs6xMEB8WSYeAQrxMELYmOu+8610/OFP/gC"],
    "4 24 bold": [0,-20,16,17,"nc9BCsAgDETRSFO1SvLvf9uiUFNXhc4qjyyGEZlJDqDy5GKzstvAX67gNXwApYQ7WIp/ntfyqG4SbuApfAJZlpOBqaq2UaJHZkv/8lpYt72/fQM="],
    "5 15": [0,-13,9,10,"LctbDsAgDANB50FD2oDvf1tUwF8jWQvlnsKYERECp2GvUQ8eim4GBzkcsHTxmvc39gOM94IpcYrmrPDk91c1qwsW"],
    "5 24": [0,-20,15,16,"VY9BEsMgDAPlQAME4v3/bzsE0oJuO7ZlSZLzyiSJDQ1SHOrDAEF/RTgW/MBCOvEVE+2sjpdxkt83Hsdyi7JwgT8xpm+BtJo4bcW6vyh7gMrdK0w6nCKVNp2vXsUalGgWKn0o+6XKY8tSvb3mp/QX"],
    "5 24 bold": [0,-20,15,17,"VY9LEsAgCEOD1k8rmPvftkM7I5rdY5EXAGEEQDoxn3iRHO0PgEKyYqWSvE7MgY1kH5PWxbGvXksA7vCYAOnWIsjfdTM8JJ9A91ugj52AbH6FWP8omfu9QXstXsSZRLf/KiBr1fytuQ2b1OadLw=="],
    "6 15": [0,-13,9,10,"LYpBEsAgCMRiUZGC8P/fdpyaUya7wIxKbWC1+twTKQVOCH7CrpT2ndFpFXsML6GiAfsl1zlY4H5llJzJ4M05PB9AI134AA=="],
    "6 24": [1,-20,14,16,"RY9bDsQgDAPNu9tA5v63rULR1h+RBjl2kKR02XK7skJlseUtwOFX63CGpMkqYckBHar+MuYHYtuPKpSPOkjdnLtt8nz6bmnga/WSikXAAEsnfMXeC2qQK7zXqkBJ0D7SjKzjTDHe+ontLO9Z0RCvyc5n+7lugltEPw=="],
    "6 24 bold": [1,-20,15,17,"RY5ZDsQwDELJ0mY397/tCCeZ8mEJCT8AAOS+bLYMV5zcGhFAWLwaAAZJq6UaZwAekstTRVePByLOeTlS9v1sVTbUSbbn2Md2TwOaam5vcas5qavQw9UpmhPfP7kIqt7+dfgq3yhg8B1WYpq7abNdK9wnd2kPzW3Y6s7/AQ=="],
    "7 15": [0,-13,9,10,"NYtJDgAgDAJdonUt//+tUXAuQwgkkB3t0tDCwxYdPTP0+YuihdNhDgU3OkOTAp0rkk4vHA=="],
    "7 24": [1,-20,14,16,"dY5JDoAwDAO7t1FR5v+/5YAg7gGfMpLt2BBVUyqlvXJm+rTYARVK0FZfx3PQxQpoR8q0MDvjz7jwpM8klhyTEnRIRSs7tKBx0IT6XDc="],
    "7 24 bold": [1,-20,15,17,"fY9LEoAgDEOLiFD5vPvf1o1SOo5m9yadpFFWRf3BEVK+VYFDHoUOOkkUepi0A8nMBk2+zArDaMPF5tct1iIDulEEquHhkwpQ3L/LGDk9Vqu9AA=="],
    "8 15": [0,-13,9,10,"FctBDgAhCATBBhVdleH/v914raTAt/IzsDwReWHKoFVnCaCCUeOJw6zldwIjVWkQckJppqdNn1d/a1/qCfcwFb1vNRhHuRs/"],
    "8 24": [1,-20,14,16,"TZBbDsMwCAQX27HjF3P/21amiVp+0KKFASSl4bCq6URxIvaR5qxiqTpTUsPDUyBLgxENWtQ/NWg/pzZFssXOkirr1NKG27J7Dst1aK+4WXUC3YJ3qNY5OUHSQ29qL04d16A/6qzWo+0ZnS643j2XNKFnS2VE2eb3WLyGpS3YIz7xAQ=="],
    "8 24 bold": [1,-20,15,17,"RY5JEsQgDAMFAbKw9P9/mxKQGV9cbVuyJIVSgTtr1jFY9ZjCR3BJunx4hNxhSGrQpwZIE9v0ALJ0A3Fv42ojS8+2Pm1aT2hBP4a+qHyPmy0KjJTq3scBxcbdcSwcU+M5frvQn4hOcUz0dcw7RfC8SZV/JSk8H4w0RbnatF1O8QI="],
    "9 15": [0,-13,9,10,"JcoxEsAgDMRAEQwYjLn//zaToGoLQd/KDnRNcw3ICfgpjxrwqF2QjhwwLVxu42SAp9L24vYPQFWjfIiEiGZLBnVL2+AF"],
    "9 24": [1,-20,13,16,"RY9JEsQgDAMFhrCa/v9vp0IyRCd12fIiKU/WqFGSwmBrJUkDSgw2wZSg7AZnquHaymCD8YCcMugvdHo/lYpfEP+ZFRYzSqHhoLTAJ9TCkqwvvNmd0dE3au+pxxukA+OO2MMNsoKvaiF1aN9v74mXAyPf9gc="],
    "9 24 bold": [1,-20,15,17,"TY5bFsQgDELRmkl9sv/d9mCc6fCjaLgEwNXI0T4IVYZG/nfkTEDRaUkBtvgsmuokLwySG6GxG5NcgVxk3zMbmRY5cZPsQirF/RjSJaEcX3tQcluczdQx8VMS5LXq9de20+i71mNnOFc1V+vKETkyAft3CwuGqb972uYB"],
    "c 15": [0,-10,9,9,"XYoxDsAwCMSMSkKp4Pj/bztUylBPlmyw7NEGSuG3jBgHDKr4mPzLSWe2VnjoAntauXgB"],
    "flag ×1": [29,0,13,0,"TcexDQAwCMCwlAL/n4wYqsabo85HaHh4eHh4eLylwk1lh6fQAw=="],
    "r 15": [1,-10,6,7,"Y+Nj4ODlYuPn4GFnYePnZWRgYONnZQCRzARJAA=="],
  } },
];
