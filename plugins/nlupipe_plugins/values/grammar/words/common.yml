# Signs and codes of every language, and the defaults that a language's own file overrides.
#
# Under `words`, each key is a word class that the rules in ../rules name. A class lists its
# phrases, or maps each value to its phrases. Case, accents and hyphens do not matter.
#   word?   is also an everyday word, and counts only with support: "may", "sat"
#   word~   counts unless the next word claims it
#   word.   may have a point after it
#   word..  must have a point after it
#   word!   counts only in capitals: "500 TRY"
#   +word   counts only directly after a digit: "5k"
# holidays.yml explains the keys of `holiday`, and docs/languages.md lists the classes and the settings.

settings:
  date_order: DMY
  decimal_mark: "."
  clock: 24
  spaces_group_digits: false
  compounds: false
  ordinal_dates: true
  hemisphere: north
  own_words: true
  constructions: ""
  plural_endings: ""
  fraction_endings: ""
  known_by_number: ""
  dollar: USD
  pound: GBP
  # A name with one of these endings is a URL even without "www." or a scheme.
  top_level_domains: >-
    com, org, net, edu, gov, mil, int, info, biz, io, ai, app, dev, co, me, tv, xyz, online, shop,
    store, tech, site, blog, cloud, eu, uk, us, ca, au, nz, ie, in, de, at, ch, fr, be, nl, es, pt,
    br, mx, ar, cl, it, se, dk, fi, pl, cz, ru, ua, tr, gr, jp, cn, kr, sg, hk, za, ng, ke, ly, gg, fm

regions:
  AU, NZ, ZA, AR, CL, UY, BR, PY, BO, PE, AO, MZ: {settings: {hemisphere: south}}
  CA: {settings: {dollar: CAD, cent: CAD}}
  AU: {settings: {dollar: AUD, cent: AUD}}
  NZ: {settings: {dollar: NZD, cent: NZD}}
  SG: {settings: {dollar: SGD, cent: SGD}}
  HK: {settings: {dollar: HKD, cent: HKD}}
  IE: {settings: {cent: EUR}}
  ZA: {settings: {cent: ZAR}}
  EG: {settings: {pound: EGP}}
  PH: {settings: {peso: PHP}}
  MX: {settings: {peso: MXN, cent: MXN}, words: {currency_sign: {MXN: $}}}
  AR: {settings: {peso: ARS, cent: ARS}, words: {currency_sign: {ARS: $}}}
  CO: {settings: {peso: COP, cent: COP}, words: {currency_sign: {COP: $}}}
  CL: {settings: {peso: CLP, cent: CLP}, words: {currency_sign: {CLP: $}}}
  UY: {settings: {peso: UYU, cent: UYU}, words: {currency_sign: {UYU: $}}}
  CN: {words: {currency_sign: {CNY: ¥}}}
  CH: {settings: {decimal_mark: "."}}
  KW: {settings: {dinar: KWD}}
  JO: {settings: {dinar: JOD}}
  BH: {settings: {dinar: BHD}}
  TN: {settings: {dinar: TND}}
  DZ: {settings: {dinar: DZD}}
  IQ: {settings: {dinar: IQD}}
  KE: {settings: {shilling: KES}}

words:
  comma: ","
  dash: "-, –, —"
  slash: /
  apostrophe: "'"
  at: "@"
  open_bracket: (
  close_bracket: )
  plus: {"+": "+"}
  # A short scale follows a number. A money scale is one only beside a currency.
  scale: {1000: +k, 1000000: +M!}
  short_scale: {1000: k, 1000000: "mln, mio.", 1000000000: "bn, bln, mrd."}
  money_scale: {100000: +L!, 1000000: "m, +mm, mn, mil", 1000000000: "+b, B!"}
  vulgar_fraction: {"0.5": ½, "0.25": ¼, "0.75": ¾, "0.3333333333333333": ⅓, "0.6666666666666666": ⅔, "0.125": ⅛}
  limit_after: {from: "+"}
  inch_mark: "\", '', ”, ″"
  idiom: 24/7
  length_unit:
    hour: +h
    minute or other: +m, +'
    second or other: +s, +", +''
    day or other: +d
    week or other: +w
  meridiem: {am: "+am, a.m.", pm: "pm, p.m."}
  utc: utc, gmt
  zone: {UTC: "utc, gmt, +Z!", Europe/Paris: "cet, cest", Europe/Athens: "eet, eest", Europe/Moscow: msk}
  currency_code: >-
    AED, AFN, ANG!, AOA, ARS, AUD, AWG, AZN, BAM!, BBD, BDT, BGN, BHD, BIF, BMD, BND, BOB!, BRL, BSD!, BTN, BWP, BYN,
    BZD, CAD, CDF, CHF, CLP, CNY, COP!, CRC!, CZK, DJF, DKK, DOP!, DZD, EGP, ERN!, ETB, EUR, FJD, FKP, GBP, GEL!, GHS,
    GIP!, GMD, GNF, GTQ, GYD, HKD, HNL, HRK, HTG, HUF, IDR, ILS!, INR, IQD, IRR!, ISK, JMD, JOD, JPY, KES, KHR, KMF,
    KPW, KRW, KWD, KYD, KZT, LAK!, LBP, LKR, LRD, LSL, LYD, MAD!, MDL, MGA, MKD, MMK, MNT, MOP!, MRU, MUR!, MVR, MWK,
    MXN, MYR, MZN, NAD!, NGN, NIO!, NOK, NPR, NZD, OMR, PAB!, PEN!, PGK, PHP!, PKR, PLN, PYG, QAR, RON!, RSD, RUB!,
    RWF, SAR, SBD, SCR!, SDG, SEK, SGD, SHP, SLE, SOS!, SRD, SSP, STN!, SYP, SZL, THB, TJS, TMT, TND, TRY!, TTD, TWD,
    TZS, UAH, UGX, USD, UYU, UZS, VES, VND, VUV, WST, XAF, XCD, XCG, XOF, XPF, YER!, ZAR, ZMW, ZWG
  currency_sign:
    dollar: $
    pound: £
    USD: us$, u$s
    EUR: €
    INR: ₹, rs.
    JPY: ¥
    CNY: rmb
    CAD: c$, ca$, can$
    AUD: a$, au$
    NZD: nz$
    SGD: s$, sg$
    HKD: hk$
    TWD: nt$
    BRL: r$
    MXN: mx$, mex$
    KRW: ₩
    RUB: ₽
    UAH: ₴
    TRY: ₺, TL!
    ILS: ₪, NIS!
    NGN: ₦
    PHP: ₱
    VND: ₫
    THB: ฿
    KZT: ₸
    MNT: ₮
    GEL: ₾
    BDT: ৳
    GHS: ₵, gh₵
    PLN: zł
    CZK: kč
    KES: ksh
    IDR: rp.
    MYR: RM!
    BTC: ₿, btc
  # These codes are everyday words before a number: "the TOP 10".
  currency: {EUR: "euro, euros", ALL: ALL!, AMD: AMD!, CUP: CUP!, CVE: CVE!, KGS: KGS!?, TOP: TOP!, MYR: rm}
  measure:
    distance kilometre: km, kms
    distance metre: m
    distance centimetre: cm, cms
    distance millimetre: mm
    distance inch: +", +'', +”, +″
    distance foot: +'~, +′
    temperature degree: °
    temperature celsius: °c, ℃, celsius, ºc, +º c
    temperature fahrenheit: °f, ℉, fahrenheit, +º f
    volume litre: l
    volume hectolitre: hl
    volume decilitre: dl
    volume centilitre: cl
    volume millilitre: ml
    quantity kilogram: kg, kgs, kilo, kilos
    quantity gram: g, gr
    quantity milligram: mg
