// Written by `npm run stamps` from the specimen in picture.ts, whose fingerprint was bf1f8e5d40d6a33b.
// The letters are set in Noto Sans CJK SC, by Adobe and Google, under the SIL Open Font License 1.1.

import type { Sheet } from "../../../kit/picture/sheet.ts";

export const sheets: readonly Sheet[] = [
  { scale: 1.3333333333333333, inks: "#00000000 #b3261eff #b5231c48 #b2261e3c #b2261df3 #b3251ef7 #b4241d47", bitmaps: {
    "0 15": [1,-15,10,11,"TY5JDoAwEMNMQQzqtMn/f4soW28+OAvssgIgnFF9QFEC6UJ4A1YfpC4FJWqDmnAOqv5p0Uf99lJvtrepb1EdWpl2IZ4vJw=="],
    "0 24": [1,-23,16,18,"bZDZDsMgEAPNHSAw//+3EUfStKofQJbFrFlJMqn2VqO2XGOqmmlthxxihTr9CX7cByRJAQ7toBspg10+QpA6bXMt5HVsdar8otyAgXuKVDDx5QvYt8/gwk/+5hUw7qm3+AbKZ/4ptaefm9GALp9mf38/MG3+b7Tye3r6tx+5/rU/yY79llXzAg=="],
    "0 24 bold": [1,-23,17,19,"ZVBHDsAgDDOl7JH//7bKKEKQAzKOnQUACHXMXgMsnk4a1el/0B9NiMawN6Ez+xkkAIXBA9QlnZJxzEchWNLxmvA3u8SvtvcMfSaiYfMwEbIYJbTcRkAG2CyqSAcRwtnFn3O4uSa1+msXSWUTxm3b6x73xa6bAoh89fIK/gA="],
    "1 15": [1,-15,9,11,"tcbBCQAgDATBJQQPweT671YwNTivgVAXwLb9EpkToL8kJLmllR7nAg=="],
    "1 24": [2,-23,14,18,"Y2BgYGBk4+XnYwADRlZOPn5+GI+JHwxgcuzs7Ox8MB4YDF8e2LPsfPz8IIqVmR8JcKHyAA=="],
    "1 24 bold": [2,-23,15,19,"3cdBCgAgDAPBKLUoUfL/30pBwZN4dk87AIBMSR6HVGpgs2r1wsh+opFkD3aSzXU27pw="],
    "2 15": [0,-15,11,11,"PYpJEsAgDMMcKHsS//+3TGmoThpbQJnm+gBAp43hLAC0AxB3AQTfd5KXeopY01XTa+1PM1eYmEmYMse4WMMmW9igtYMkXmQD"],
    "2 24": [1,-23,16,18,"XY5bEsMgDMQMDTGvWPe/bYeQdOzqB4sdL4hI0mHQi2yUh5GWjjXVdh87HXndF4NDRFp79k54x5sEl3e5ILhhXvN+4IeC+jrDkvMeY4Xp9AD7uG6D4rom1Kgtane7M3xspTMFtVNfUiWQ259/AQ=="],
    "2 24 bold": [1,-23,17,19,"jVBJEsAgCANrtS7g/3/bQVSsp+aiySQZAAAwFGLKEUERuSk4CMXSDBEAUv9RVcWpI8mbRUg9c2uXmAg2PGLBTQinIPW8ceRRuhvaZdwLz8adBNgqsU/qzVDmJgNr7OEv30LN11WIdHC9BM2z+dS++CG8"],
    "3 15": [0,-15,10,11,"LYxbEsAgDAKJ2pq0Idz/tn0oXzvDAjAiK08ArnKnLmBcBhjVsTJ1bnIdC3qVAd9Y7MuR3P6uDS+2vTgUm1DEEkxs/I9CYSmGp2jAvFn5vjw="],
    "3 24": [1,-23,15,18,"VZBBDsQgDAMDZCkQ0vn/bytK2VKfGNlYVkQkHubQcpChg0enigQDvJY2OIlUTEcodmgjLFMJTtnkEL+4UYT+Uuig652yw1P6u1fY8ib2vKKquQ4/bFX10zzmrrK1sm0YwL+uR4vb39Y5j/cq6Z5gtTQHikiy/63mLK3dwe5LXg=="],
    "3 24 bold": [0,-23,18,19,"ZZBRFoQgCEVRc1AR2P9uOyCVU3zJBR8PAAAyDlaVXiACRSOms0T6hGT7wv6cq3FYUxHtVvo5SoaOuvS6kVvdJ3yI9UjagOu0SBJicxP9Kuflhiu8CB1vokqbcK7DN9uHQzWEf2h+migWqyPksq0vvrqgscpxDl7maN1HSky4w13n56x8mS6NWJjayk8="],
    "4 15": [0,-15,11,11,"fc3BFoAgCERRjHIk0fn/v/WU0LK34NzVIPLkbLKrTB7TkvfU4EUEy3AJNmrwvZs+SrCyAzB2nMYMe1m/x39c"],
    "4 24": [0,-23,17,18,"rdBLDoAgEATRGT4aQKj739ZoMDaureVLZtFjNvMOxaTCCokVvNMWKIyokGF3Ae8cFgQqRIXrwAR80EyhMoJChs0E5sELleEK9wapbV/w9JShpRTffeHzoD/hBA=="],
    "4 24 bold": [0,-23,18,19,"rdBLDoAgDEXRAmJRlLv/3RrQSNORA9+oOUk/qciTg54obxQnsXmpOFmBaiX0nsXKDmzRSAZaSFPCCaxiZAMOMTKqZKWfX8RIuXumjJ27qmofR1HNuLQvMj+U3Mf+lws="],
    "5 15": [0,-15,11,11,"RcxbDsAgDANBJ5TydH3/27YgKP4aKdECXXMRAJnGHIAq1kxl05UPE4JPBlESR8B6cotU2G/hdPDwJwXY6nT4cw8WJVhTL4Vq43pVivnTCw=="],
    "5 24": [0,-23,17,18,"XZBJDgQhDAMD3c0aUv//7YhFjMC3lCLHsYgktpp05RsUSHFpgApySNfmVkNPYJQTQD5m14+oYclP8PxjpAF8Q8P7hrKJ++ZqAJ7Drdz2L1cix/2EXcCBHeCDKuKrW7NvEHobbebwOhvrBWqMMRvYyBVsN7pyulC0QQ3D7Ac="],
    "5 24 bold": [0,-23,18,19,"jY/RDoUwCENx4tyG0P//2xuGMXj3Ii9NzjpaiGggDfnIB3ItRAFUymMA+EXcvGewOdkyKU5OMWgrQfaU1BaCPvcMoDPXKBqhHP/7Y3pCvZi+isnSoy/ETzYianJjdsuYqtXZoXf6VKjYVPEnS5VjQRl/Zzk7RU3HEQk/"],
    "6 15": [1,-15,10,11,"LYxBDgMhDAMnQRQIOPn/b9uy69PIsgdsZuUAXLXGqoCoDnSn1eLJrPbSzhfQsXlyd5CkEVkd3Yfn4eiOooiyR+GfK/53pmPgtaGX1lA60EIZP/gC"],
    "6 24": [1,-23,16,18,"TZBJDgQhDAMDpJs1qf//dsTSI3xAKhETGxERCU8zH1Vl6zG2Wpj4AlZyMagikoCyXMXmfYf3GCdG6HKpwHPzwG8UGDemuSTk7lgOm0s6eVxFFKrTs74dPE7G9NtU57zHk8bwGad+b1eIAu3jDHrnWbyOaz7+DcGxu1DbxcOAoivPLh76+b5xgojWAX25fg=="],
    "6 24 bold": [1,-23,17,19,"VVBZFsQgDMKtalPN/W87D7TL8GFLKgEKEKVfc1hLWIjmG008TX9g/C4+zPg8AFzkBUCo4vnmHPHoW/lgbOWNSEWkV44aaAVip4VlZqRlmW+ww90/wYoG7pYQD66/JPFzNeRr0tKwHJU9cJDXgCWqzva5gUobaZJ2IChSAALvDqwkPs8+ntrnm2v5o/3/UlauNqc11f0B"],
    "7 15": [0,-15,11,11,"ZY1JDsAgDAPdVOwl/v9vkQqGA3Ma2ZEDCkP6yewPJolhmXlbhkpTyKIw85V6x91HRmk5p436hI/YA76Vc2sA"],
    "7 24": [1,-23,16,18,"fc7LDoAgDERRoVoeCvf//9aNMVNJnBUnpek4IbtHm5U3DfomORlJ6LAL04y/KzML86TFMflnu8ChvpjK/KnmUNQdTD1AqycYOjY41QdLm/opH8611f48bw=="],
    "7 24 bold": [1,-23,17,19,"lZBLDoAwCERpTWvth3f/25qaqJS4kd1MYD5k1kn5LzGCPBMVNL5YGpANnrfd4KDAZogCVL9gFXe3IMNZpBnKZJIDaP6iGByvWl7Cp1o0K6BWs89PeJPFlS/ibnIC"],
    "8 15": [0,-15,11,11,"JYxBDgMhDAMnLDTAYvz/31ZpL5btkQbIc7UCYFrz9QGaN5D+wPAo5gW9NjgBqRVrwKObQ3USr2yVrJ1JTJ+ApUKjlGUBXgf3X5eDfUsT0i+yp9zrWLraD3wB"],
    "8 24": [1,-23,16,18,"TVBJEgQhCIuNtDv5/2+nwNYaDlphSQIAkOoirT7YUYw73oDqNdV6EosWnWK0XS577iXzeT2eGMikXqxAMnYcYgHQDsHk8C9Ncmag0CTyqZMc7fLI5HJ79ciaIntPT8FqoS+dwbdOH4oL5S2KbxO3mw5upJS/uuN814v+hHX3a2Ehu7lXtbhtp5L1nY9jM8d516gx9gM="],
    "8 24 bold": [1,-23,17,19,"VZBbEkMhCEOD1evb7H+3HUC9LR+OHCFEAECeQXJkgUdc9FjR8sQ3lIi+zxzzJNkBPJprtygJQCHZrFdvCcgXPA5Uc31ORQCgrTO6entt1FDJGf6NjW01jA263ILeX+/Rx6qEj5vkkivVT8H9ZVCj1YEoSPa3Pc3AR89iwGQFNnCW9Nil7jXw11roJ135bLm0uUbzrX8B"],
    "9 15": [0,-15,10,11,"LYxBDsMwDMPotOnixLb+/9vB63QQCBAg2E7FBVhpr9QE77MoowJg6jF5k2mj00QkR+Nni6tqzZ0hsJVyi+K/NwGMNwEs3YwHuFu6crmyU5+SjsEX"],
    "9 24": [1,-23,15,18,"TY9bEsQgCATR+IoB+v633ULN7s5fY4E9IiJtmj89y0pWdvoih7uW5psntBgnhUsy6F5KziPtPIrIgGtAOVigx+igwOxQXzS0wjjUwJLj26eHSsx8tDIMU3zdX9GsWHwQ0lbXKfklwfzDckqd3D/BXSFW08HdtHh9++gSxWYfChZ2l301jvpjoPuPDw=="],
    "9 24 bold": [1,-23,17,19,"XVBJDsQgDDOrWMP/f1vFZqpqcoEkeMEAUPqyPWqAKo6j2kX9Pm9VH3C/Wjc/E5D87P5y+QJo5xwjHVeZiCH2wbfjIgBUYnwwNSiOEUckB3UiqVYJsclKwnxtXSev050JAYL+MgPRtBRSrVGyG5/6WNK3HcEEbjAuZ37p5jEkyjfvnWqalP4C29L8RXpmvPS5L7PZkroH"],
    "c 15": [1,-11,9,10,"NYtbDsAgDMO8UR5lpbn/baeBlh9blgLmUlRoyjlCpShuwHAZe0uHZPKX68hUO2LKsl90pY/n69VDq/MC"],
    "flag ×1": [33,0,15,0,"VcexAYAgEACx0xf3H5mGgqTLfM+t4fl8Pp/vfNHeRc/z+Xye9m8="],
    "r 15": [1,-11,7,8,"Y+ZnZeLi42LmZ+fl52Zj5ufjYmRgYObnY2QAUVwMJFEA"],
  } },
];
