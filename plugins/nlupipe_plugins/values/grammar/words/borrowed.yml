# Words that the libraries lack, by word class and language. The notation is explained in common.yml.
# Without them, the clock time of "pojutrze o 9:00" would be read alone, and fall on another day.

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
  nb: {0 morning: i morges, 0 afternoon: i ettermiddag, 0 tonight: "i kveld, ikveld, i natt"}
  ro: {0 tonight: "diseară, deseară, la noapte"}
  sv: {0 morning: "i morse, imorse", 0 afternoon: i eftermiddag, 0 tonight: "i kväll, ikväll, i natt, inatt"}
  tr: {0 morning: bu sabah, 0 tonight: "bu akşam, bu gece"}

# Parts of the day in the form that follows a day, where babel has only another.
part_homonym:
  ru: {morning: утром, afternoon: днём, evening: вечером, night: ночью}
  sv: {morning: bitti}
  uk: {morning: "вранці, зранку", afternoon: вдень, evening: "ввечері, увечері", night: вночі}

# The words that choose among the Mondays.
which:
  cs: {coming: příští, last: "minulý, minulou, minulé"}
  da: {coming: næste, last: "sidste, forrige"}
  nb: {coming: neste, last: forrige}
  pl: {coming: "przyszły, przyszłą, następny, następną", last: "zeszły, zeszłą, ubiegły, ubiegłą"}
  ru: {coming: "следующий, следующую, следующее", last: "прошлый, прошлую, прошлое"}
  sv: {coming: nästa, last: förra}
  tr: {coming: "gelecek, önümüzdeki", last: geçen}
  uk: {coming: "наступний, наступного, наступної", last: "минулий, минулого, минулої"}
which_after:
  id: {coming: depan, last: lalu}
  ro: {coming: viitoare, last: trecută}

# The words that make a clock time of a number.
at:
  ca: a les, a la
  cs: v, ve
  da: klokken, kl.
  el: στις, στη
  fi: kello, klo
  hr: u
  id: jam, pukul
  nb: klokka, klokken, kl.
  pl: o, o godzinie, o godz.
  ro: la ora, ora
  ru: в, к
  sv: klockan, kl.
  tr: saat
  uk: о, об
  vi: lúc
oclock:
  cs: {mark: "hodin?, hodiny?"}
  hi: {mark: बजे}
  hu: {mark: "órakor, kor"}
  ko: {mark: 시}
  ru: {mark: "час?, часа?, часов?"}
  vi: {mark: giờ?}
minute_word: {ko: 분}
year_mark: {ko: 년, pl: "roku, r.", ru: "года, году, г.", tr: "yılı, yılında", uk: "року, році, р."}
from_now: {fi: "kuluttua, päästä", hi: बाद, hu: múlva, id: lagi, ko: "후, 뒤", tr: sonra}

# A value beside one of these is read with it, or not at all.
every:
  ar: كل
  bg: всеки, всяка, всяко
  ca: cada, tots els
  cs: každý, každé, každou
  da: hver, hvert
  el: κάθε
  fa: هر
  fi: joka, jokainen
  he: כל
  hi: हर, प्रत्येक
  hr: svaki, svaku, svake, svakog
  hu: minden
  id: setiap, tiap
  ko: 매주, 매달, 매월
  ms: setiap
  nb: hver, hvert
  pl: co, każdy, każdą, każdego, każdej, w każdy, w każdą
  ro: fiecare, în fiecare
  ru: каждый, каждую, каждое, каждые, каждого
  sk: každý, každé, každú
  sv: varje
  tr: her
  uk: кожен, кожного, кожної, кожні, кожну
  vi: mỗi, hàng
except:
  ar: ما عدا, باستثناء
  bg: освен
  ca: excepte, tret de
  cs: kromě, mimo
  da: undtagen
  el: εκτός, εκτός από
  fi: paitsi
  he: חוץ מ, מלבד
  hr: osim
  hu: kivéve
  id: kecuali
  ms: kecuali
  nb: unntatt, bortsett fra
  pl: oprócz, poza, z wyjątkiem
  ro: cu excepția, în afară de
  ru: кроме, за исключением
  sk: okrem
  sv: utom, förutom
  uk: крім, окрім
  vi: trừ, ngoại trừ
bound:
  ar: {after: بعد, before: قبل, until: حتى, since: منذ}
  ca: {after: després de, before: abans de, until: "fins, fins a", from: a partir de}
  cs: {after: po, before: před, until: do, from: od}
  da: {after: efter, before: "før, inden", until: "indtil, senest", since: siden}
  el: {after: μετά, before: πριν, until: "μέχρι, έως"}
  fi: {before: ennen, until: viimeistään}
  id: {after: setelah, before: sebelum, until: "sampai, hingga", since: sejak}
  nb: {after: etter, before: "før, innen", until: "inntil, senest", since: siden}
  pl: {after: po, before: przed, until: do, from: od}
  ro: {after: după, before: înainte de, until: "până, până la"}
  ru: {after: после, before: раньше, until: "до, не позднее, не позже", from: "начиная с, не раньше"}
  sv: {after: efter, before: "före, innan", until: "tills, senast", since: sedan}
  uk: {after: після, until: до}
bound_after:
  fi: {after: jälkeen, until: "asti, saakka, mennessä", from: alkaen}
  hi: {after: के बाद, before: से पहले, until: तक}
  hu: {after: után, before: előtt}
  ko: {from: "부터, 이후", until: 까지, before: 이전}
  tr: {after: sonra, before: önce, until: kadar, from: itibaren, since: beri}
between_after: {tr: "arası, arasında"}
unknown_detail: {tr: "haftası, sonu, sonunda, başı, başında"}
from: {cs: od, da: fra, el: από, id: dari, nb: fra, pl: od, ro: de la, ru: "с, от", sv: från, uk: "з, від"}
to: {
  cs: "do, až", da: til, el: "έως, μέχρι", id: "sampai, hingga", nb: til, pl: do, ro: până la, ru: "до, по", sv: till,
  uk: "до, по"}
between: {
  cs: mezi, da: mellem, el: μεταξύ, id: antara, nb: mellom, pl: między, ro: între, ru: между, sv: mellan, uk: між}
limit:
  cs: {to: "méně než, do, maximálně", from: "více než, alespoň, nad"}
  da: {to: "under, højst, mindre end", from: "over, mindst, mere end"}
  el: {to: "κάτω από, μέχρι", from: "πάνω από, τουλάχιστον"}
  fi: {to: "alle, enintään", from: "yli, vähintään"}
  hu: {to: legfeljebb, from: "legalább, több mint"}
  id: {to: "di bawah, kurang dari, maksimal", from: "di atas, lebih dari, minimal"}
  nb: {to: "under, høyst, mindre enn", from: "over, minst, mer enn"}
  pl: {to: "poniżej, mniej niż, do, maksymalnie", from: "powyżej, ponad, więcej niż, co najmniej"}
  ro: {to: "sub, cel mult", from: "peste, cel puțin"}
  ru: {to: "до, меньше, менее, не более, не больше", from: "больше, более, свыше, не менее, не меньше"}
  sv: {to: "under, högst, mindre än", from: "över, minst, mer än"}
  tr: {to: en fazla, from: en az}
  uk: {to: "до, менше, не більше", from: "понад, більше, не менше"}
fraction:
  cs: {1/2: půl?}
  da: {1/2: "halv?, halvt?", 3/2: halvanden}
  fi: {1/2: puoli?, 3/2: puolitoista}
  hi: {1/2: आधा?, 3/2: डेढ़, 5/2: ढाई}
  hu: {3/2: másfél}
  id: {1/2: setengah?}
  nb: {1/2: "halv?, halvt?", 3/2: halvannen}
  pl: {1/2: pół?, 3/2: "półtora, półtorej"}
  ro: {1/2: jumătate?}
  ru: {1/2: пол?, 3/2: "полтора, полторы"}
  sv: {1/2: "halv?, halvt?"}
  tr: {1/2: yarım?}
  uk: {1/2: пів?, 3/2: "півтора, півтори"}
half_more: {ru: с половиной, tr: buçuk, uk: з половиною}
# In these languages the scale comes first.
scale_before: {sw: "mia, elfu, laki, milioni, bilioni"}
currency:
  cs: {CZK: "korun, koruny, koruna"}
  da: {DKK: "kroner, krone, kr."}
  hi: {INR: "रुपये, रुपए, रुपया"}
  hu: {HUF: "forint, forintot, ft"}
  id: {IDR: rupiah}
  ko: {KRW: 원}
  nb: {NOK: "kroner, krone, kr."}
  pl: {PLN: "złotych, złote, złoty", dollar: "dolarów, dolary"}
  ro: {RON: "lei, leu", dollar: dolari}
  ru: {RUB: "рублей, рубля, рубль, руб.", dollar: "долларов, доллара, доллар"}
  sv: {SEK: "kronor, krona, kr."}
  tr: {TRY: lira, dollar: dolar}
  uk: {UAH: "гривень, гривні, гривня, грн.", dollar: "доларів, долари"}
  vi: {VND: đồng}

# Number words that are everyday words too, once accents are set aside. They count only before a unit.
cardinal:
  hu: {6: hat?, 7: hét?}
  ro: {9: nouă?}
  ru: {7: семью?, 40: сорока?}
  sv: {6: sex~}
  tr: {6: altı~, 10: on~, 100: yüz~}
scale: {tr: {1000: bin~}}
