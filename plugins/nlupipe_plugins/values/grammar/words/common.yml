# Signs and codes of every language, and the defaults that a language's own file overrides.
#
# Under `words`, each key is a word class that the rules in ../rules name. A class lists its
# phrases, or maps each value to its phrases. Case, accents and hyphens do not matter.
#   word?   is also an everyday word, and counts only with support: "may", "sat"
#   word~   counts unless the next word claims it
#   word.   may have a point after it
#   +word   counts only directly after a digit: "5k"

settings:
  date_order: DMY
  decimal_mark: "."
  clock: 24
  spaces_group_digits: false
  compounds: false
  ordinal_dates: true
  hemisphere: north
  own_words: true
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

words:
  comma: ","
  dash: "-, –, —"
  slash: /
  apostrophe: "'"
  at: "@"
  scale: {1000: +k}
  money_scale: {1000000: "+m, +mm, mn, mil", 1000000000: "+b, bn"}
  vulgar_fraction: {"0.5": ½, "0.25": ¼, "0.75": ¾}
  idiom: 24/7
  length_unit:
    hour: +h
    minute or other: +m
    second or other: +s
    day or other: +d
    week or other: +w
  meridiem: {am: "+am, a.m.", pm: "pm, p.m."}
  zone: {UTC: "utc, gmt", Europe/Paris: "cet, cest"}
  currency_sign:
    dollar: $
    pound: £
    USD: usd, us$
    EUR: €, eur
    GBP: gbp
    INR: ₹, inr, rs.
    JPY: ¥, jpy
    CNY: cny, rmb
    CHF: chf
    CAD: cad, c$, ca$
    AUD: aud, au$
    NZD: nzd, nz$
    SGD: sgd
    HKD: hkd, hk$
    BRL: brl, r$
    MXN: mxn, mx$
    ARS: ars
    CLP: clp
    KRW: ₩, krw
    RUB: ₽
    UAH: ₴, uah
    TRY: ₺
    ILS: ₪
    NGN: ₦, ngn
    PHP: ₱
    VND: ₫, vnd
    THB: ฿, thb
    PLN: pln, zł
    CZK: czk
    HUF: huf
    SEK: sek
    NOK: nok
    DKK: dkk
    ZAR: zar
    AED: aed
    SAR: sar
    EGP: egp
    KES: kes, ksh
    PKR: pkr
    IDR: idr
    MYR: myr
    BTC: ₿, btc
  currency: {EUR: "euro, euros"}
  measure:
    distance kilometre: km, kms
    distance metre: +m
    distance centimetre: cm
    distance millimetre: mm
    temperature degree: °
    temperature celsius: °c, ° c, celsius
    temperature fahrenheit: °f, ° f, fahrenheit
    volume litre: +l
    volume millilitre: ml
    quantity kilogram: kg, kgs, kilo, kilos
    quantity gram: +g
    quantity milligram: mg
