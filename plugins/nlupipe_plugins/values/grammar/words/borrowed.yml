# Day words that dateparser lacks, by word class and language. The notation is explained in common.yml.
# Without them, the clock time of "dopodomani alle 9:00" would be read alone, and fall on another day.

# The first name of each day is that of the Unicode CLDR, version 48 (Unicode License v3).
relative_day:
  af: {-2: "eergister", 2: "oormôre"}
  am: {-2: "ከትናንት ወዲያ", 2: "ከነገ ወዲያ"}
  ar: {-2: "أول أمس", 2: "بعد الغد, بعد غد"}
  as: {-2: "পৰহি", 2: "পৰহিলৈ"}
  ast: {-2: "antayeri", 2: "pasao mañana"}
  be: {-2: "пазаўчора", 2: "паслязаўтра"}
  bg: {-2: "онзи ден", 2: "вдругиден"}
  bn: {-2: "গত পরশু", 2: "আগামী পরশু"}
  bo: {-2: "ཁས་ཉིན་", 2: "གནངས་ཉིན་"}
  bs: {-2: "prekjučer", 2: "prekosutra"}
  ca: {-2: "abans-d'ahir", 2: "demà passat"}
  cs: {-2: "předevčírem", 2: "pozítří"}
  cy: {-2: "echdoe", 2: "drennydd"}
  da: {-2: "i forgårs", 2: "i overmorgen, overmorgen"}
  dz: {-2: "ཁ་ཉིམ", 2: "གནངས་ཚེ"}
  ee: {-2: "nyitsɔ si va yi", 2: "nyitsɔ si gbɔna"}
  el: {-2: "προχθές", 2: "μεθαύριο"}
  et: {-2: "üleeile", 2: "ülehomme"}
  eu: {-2: "herenegun", 2: "etzi"}
  fa: {-2: "پریروز", 2: "پس‌فردا, پس فردا"}
  fi: {-2: "toissa päivänä", 2: "ylihuomenna"}
  fil: {-2: "araw bago ang kahapon", 2: "samakalawa"}
  fo: {-2: "fyrradagin", 2: "í ovurmorgin"}
  fur: {-2: "îr l'altri", 2: "passantdoman"}
  fy: {-2: "eergisteren", 2: "oermorgen"}
  ga: {-2: "arú inné", 2: "arú amárach"}
  gd: {-2: "a-bhòin-dè", 2: "an-earar"}
  gl: {-2: "antonte", 2: "pasadomañá"}
  gsw: {-2: "vorgeschter", 2: "übermoorn"}
  gu: {-2: "ગયા પરમદિવસે", 2: "પરમદિવસે"}
  he: {-2: "שלשום", 2: "מחרתיים"}
  hr: {-2: "prekjučer", 2: "prekosutra"}
  hu: {-2: "tegnapelőtt", 2: "holnapután"}
  hy: {-2: "նախանցյալ օրը", 2: "վաղը չէ մյուս օրը"}
  id: {-2: "kemarin dulu", 2: "lusa, besok lusa"}
  is: {-2: "í fyrradag", 2: "eftir tvo daga"}
  it: {-2: "l'altro ieri, altroieri, avantieri, ieri l'altro", 2: "dopodomani, dopo domani"}
  ka: {-2: "გუშინწინ", 2: "ზეგ"}
  kk: {-2: "алдыңгүні", 2: "бүрсігүні"}
  kn: {-2: "ಮೊನ್ನೆ", 2: "ನಾಡಿದ್ದು"}
  ko: {-2: "그저께, 그제", 2: "모레, 내일모레, 내일 모레"}
  ksh: {-2: "vörjestere", 2: "övvermorje"}
  ky: {-2: "мурдагы күнү", 2: "бүрсүгүнү"}
  lo: {-2: "ມື້ກ່ອນ", 2: "ມື້ຮື"}
  lt: {-2: "užvakar", 2: "poryt"}
  lv: {-2: "aizvakar", 2: "parīt"}
  mk: {-2: "завчера", 2: "задутре"}
  ml: {-2: "മിനിഞ്ഞാന്ന്", 2: "മറ്റന്നാൾ"}
  mn: {-2: "уржигдар", 2: "нөгөөдөр"}
  ms: {-2: "kelmarin", 2: "lusa"}
  mt: {-2: "jumejn ilu", 2: "fi żmien jumejn oħra"}
  my: {-2: "တစ်နေ့က", 2: "သန်ဘက်ခါ"}
  nb: {-2: "i forgårs", 2: "i overmorgen, overmorgen, overimorgen"}
  ne: {-2: "अस्ति", 2: "पर्सि"}
  nl: {-2: "eergisteren", 2: "overmorgen"}
  nn: {-2: "i førgår", 2: "i overmorgon"}
  os: {-2: "ӕндӕрӕбон", 2: "иннӕбон"}
  pl: {-2: "przedwczoraj", 2: "pojutrze"}
  rm: {-2: "stersas", 2: "puschmaun"}
  ro: {-2: "alaltăieri", 2: "poimâine"}
  ru: {-2: "позавчера", 2: "послезавтра"}
  sah: {-2: "иллэрээ күн", 2: "өйүүн"}
  se: {-2: "oovdebpeivvi", 2: "paijeelittáá"}
  si: {-2: "පෙරේදා", 2: "අනිද්දා"}
  sk: {-2: "predvčerom", 2: "pozajtra"}
  sl: {-2: "predvčerajšnjim", 2: "pojutrišnjem"}
  sr: {-2: "прекјуче", 2: "прекосутра"}
  sv: {-2: "i förrgår", 2: "i övermorgon, övermorgon, iövermorgon"}
  sw: {-2: "juzi", 2: "kesho kutwa"}
  ta: {-2: "நேற்று முன்தினம்", 2: "நாளை மறுநாள்"}
  te: {-2: "మొన్న", 2: "ఎల్లుండి"}
  th: {-2: "เมื่อวานซืน", 2: "มะรืนนี้"}
  tl: {-2: "araw bago ang kahapon", 2: "samakalawa"}
  to: {-2: "ʻaneheafi", 2: "ʻahepongipongi"}
  tr: {-2: "evvelsi gün, önceki gün", 2: "öbür gün, yarından sonra"}
  uk: {-2: "позавчора", 2: "післязавтра"}
  ur: {-2: "گزشتہ پرسوں", 2: "آنے والا پرسوں"}
  vi: {-2: "hôm kia", 2: "ngày kia, ngày mốt"}
  wae: {-2: "vorgešter", 2: "ubermóre"}
  yo: {-2: "íjẹta", 2: "òtúùnla"}
  zu: {-2: "usuku olwandulela olwayizolo", 2: "usuku olulandela olwakusasa"}

# Words that name a day and a part of it at once.
named_part:
  da: {0 morning: i morges, 0 afternoon: i eftermiddag, 0 tonight: "i aften, i nat"}
  fi: {0 morning: tänä aamuna, 0 tonight: "tänä iltana, tänä yönä", 1 morning: huomisaamuna, 1 evening: huomisiltana}
  el: {0 tonight: απόψε}
  it:
    -1 evening: iersera
    0 morning: stamattina, stamani, questa mattina
    0 afternoon: questo pomeriggio
    0 tonight: stasera, stanotte, questa sera, questa notte
    1 morning: domattina
  nb: {0 morning: i morges, 0 afternoon: i ettermiddag, 0 tonight: "i kveld, ikveld, i natt"}
  nl:
    -1 morning: gisterochtend, gistermorgen
    -1 afternoon: gistermiddag
    -1 evening: gisteravond, gisterenavond
    0 morning: vanochtend, vanmorgen
    0 afternoon: vanmiddag
    0 tonight: vanavond, vannacht
    1 morning: morgenochtend, morgenvroeg
    1 afternoon: morgenmiddag
    1 evening: morgenavond
  ro: {0 tonight: "diseară, deseară, la noapte"}
  sv: {0 morning: "i morse, imorse", 0 afternoon: i eftermiddag, 0 tonight: "i kväll, ikväll, i natt, inatt"}
  tr: {0 morning: bu sabah, 0 tonight: "bu akşam, bu gece"}

# Parts of the day in the form that follows a day, where babel has only another.
part_homonym:
  it: {morning: mattino}
  ru: {morning: утром, afternoon: днём, evening: вечером, night: ночью}
  sv: {morning: bitti}
  uk: {morning: "вранці, зранку", afternoon: вдень, evening: "ввечері, увечері", night: вночі}

# The words that choose among the Mondays.
which:
  cs: {coming: příští, last: "minulý, minulou, minulé"}
  da: {coming: næste, last: "sidste, forrige"}
  it: {coming: "prossimo, prossima", last: "scorso, scorsa"}
  nb: {coming: neste, last: forrige}
  nl: {coming: "volgende, komende, aanstaande", last: "vorige, afgelopen"}
  pl: {coming: "przyszły, przyszłą, następny, następną", last: "zeszły, zeszłą, ubiegły, ubiegłą"}
  ru: {coming: "следующий, следующую, следующее", last: "прошлый, прошлую, прошлое"}
  sv: {coming: nästa, last: förra}
  tr: {coming: "gelecek, önümüzdeki", last: geçen}
  uk: {coming: "наступний, наступного, наступної", last: "минулий, минулого, минулої"}
which_after:
  id: {coming: depan, last: lalu}
  it: {coming: "prossimo, prossima", last: "scorso, scorsa"}
  ro: {coming: viitoare, last: trecută}
