# Spanish. The notation is explained in common.yml.

settings: {decimal_mark: ",", clock: 12, spaces_group_digits: true, ordinal_dates: false, cent: EUR}

regions:
  MX, US, GT, HN, NI, PA, PR, SV, DO, PE: {settings: {decimal_mark: "."}}

words:
  cardinal: {
    0: cero, 1: "uno, un?, una?", 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho,
    9: nueve, 10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis,
    17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 21: "veintiuno, veintiún, veintiuna",
    22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis,
    27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta,
    60: sesenta, 70: setenta, 80: ochenta, 90: noventa, 100: "cien, ciento",
    200: "doscientos, doscientas", 300: "trescientos, trescientas",
    400: "cuatrocientos, cuatrocientas", 500: "quinientos, quinientas",
    600: "seiscientos, seiscientas", 700: "setecientos, setecientas",
    800: "ochocientos, ochocientas", 900: "novecientos, novecientas"}
  ordinal_word: {
    1: "primero, primera, primer", 2: "segundo, segunda", 3: "tercero, tercera, tercer",
    4: "cuarto?, cuarta", 5: "quinto, quinta", 6: "sexto, sexta", 7: "séptimo, séptima",
    8: "octavo, octava", 9: "noveno, novena", 10: "décimo, décima", 11: "undécimo, undécima, decimoprimero",
    12: "duodécimo, duodécima, decimosegundo", 13: decimotercero, 14: decimocuarto, 15: decimoquinto,
    16: decimosexto, 17: decimoséptimo, 18: decimoctavo, 19: decimonoveno, 20: "vigésimo, vigésima",
    30: "trigésimo, trigésima", 40: cuadragésimo, 50: quincuagésimo, 60: sexagésimo,
    70: septuagésimo, 80: octogésimo, 90: nonagésimo, 100: centésimo}
  ordinal_suffix: +º, +ª, +.º, +.ª, +er, +ro, +ra, +do, +da, +to, +ta
  scale: {1000: mil, 1000000: "millón, millones"}
  dozen: {12: "docena, docenas"}
  couple: {2: un par}
  vague: {3: "unos pocos, unos cuantos"}
  fraction: {1/2: "medio?, media?", 1/3: "tercio?, tercios?", 1/4: "cuarto?, cuartos?"}
  tens_joiner: y
  point: coma, punto
  minus: menos
  below_zero: bajo cero
  counter: personas, adultos, niños, veces, por ciento, %
  also_noun: cuarto, medio
  noun_cue: mi, tu, su, nuestro, otro, este, ese

  currency:
    dollar: dólar, dólares
    pound: libra, libras, libras esterlinas
    peso: peso, pesos
    MXN: pesos mexicanos
    ARS: pesos argentinos
    COP: pesos colombianos
    CLP: pesos chilenos
    PEN: soles
    BRL: reales
    JPY: yenes
    CHF: francos, francos suizos
  subunit: {cent: "céntimo, céntimos, centavo, centavos"}
  measure:
    distance kilometre: kilómetro, kilómetros
    distance metre: metro, metros
    distance centimetre: centímetro, centímetros
    temperature degree: grado, grados
    temperature celsius: grados celsius, grados centígrados
    volume litre: litro, litros
    quantity kilogram: kilogramo, kilogramos
    quantity gram: gramo, gramos

  unit:
    second: segundo, segundos, seg
    minute: minuto, minutos, min
    hour: hora, horas
    day: día, días
    workday: día hábil, días hábiles, días laborables
    week: semana, semanas
    month: mes, meses
    quarter: trimestre, trimestres
    year: año, años
  night: noche, noches
  minute_word: minuto, minutos
  year_word: año

  weekday: {
    0: "lunes, lun.?", 1: martes, 2: "miércoles, mié.?", 3: "jueves, jue.?", 4: "viernes, vie.?",
    5: "sábado, sáb.?", 6: "domingo, dom.?"}
  month: {
    1: "enero, ene.?", 2: "febrero, feb.", 3: "marzo, mar.?", 4: "abril, abr.", 5: "mayo, may.?",
    6: "junio, jun.", 7: "julio, jul.", 8: "agosto, ago.?", 9: "septiembre, setiembre, sep., sept.",
    10: "octubre, oct.", 11: "noviembre, nov.", 12: "diciembre, dic."}
  relative_day: {-2: "anteayer, antier, antes de ayer", -1: ayer, 0: hoy, 1: mañana, 2: pasado mañana}
  weekend: fin de semana, finde
  season: {3: primavera, 6: verano, 9: otoño, 12: invierno}
  holiday:
    01-01: año nuevo
    01-06: día de reyes
    02-14: san valentín
    12-24: nochebuena
    12-25: navidad
    12-31: nochevieja
    easter: pascua, domingo de pascua
    easter -2: viernes santo
  which:
    this: este, esta
    coming: próximo, próxima, próximos, próximas, siguiente
    last: pasado, pasada, último, última, últimos, últimas
  which_after:
    coming: próximo, próxima, que viene, siguiente
    last: pasado, pasada, anterior
  final: {-1: "último, última"}
  portion: {start: "principio, inicio", early: principios, mid: mediados, end: "fin, final", late: finales}

  noon: {12: "mediodía, medio día", 0: "medianoche, media noche"}
  meridiem: {am: "am, a. m.", pm: p. m.}
  oclock: {mark: "en punto, horas?, hrs?"}
  hour_sign: +h, h
  hour_article: las, la
  clock_fraction: {15: cuarto, 30: media}
  clock_sign: {1: "y, con", -1: menos}
  to_hour: para las, para la
  part:
    dawn: madrugada
    afternoon: tarde
    night: noche
  part_homonym: {morning: mañana?, lunch: mediodía?}
  named_part: {0 tonight: esta noche, -1 night: anoche}
  now: {now: "ahora~, ahora mismo"}

  a: un, una
  the: el, la, los, las
  day_article: el, día, el día
  and: y
  with: con
  of: de, del
  at: a las, a la, sobre las, hacia las, para las, a eso de las, son las, es la
  near: al, a
  in: en, dentro de
  during: en, por, durante
  lasting: durante, por, para
  from: de, del, desde
  to: a, al, a las, a la, hasta
  between: entre
  onwards: {mark: en adelante}
  ago_before: hace
  ago: atrás
  direction: {1: "después de, después del", -1: "antes de, antes del"}
  bound:
    since: desde
    from: a partir de, a partir del
    after: después de, después del
    before: antes de, antes del
    until: hasta

  follower: por, por favor, gracias, y, o, pero, si, porque, en, a, al, para, con, que, es, está, me, te, nos, hasta
  polite: por favor, gracias
  limit:
    to: menos de, hasta, como máximo, no más de, por debajo de
    from: más de, al menos, por lo menos, como mínimo, por encima de
  limit_after: {to: o menos, from: o más}
  negation: no, nunca, nada
  name_cue: me llamo, soy, señor, don, hola, nombre es
  phone_cue: teléfono, móvil, celular, llama, llámame, tel
  reference_cue: pedido, cuenta, factura, referencia, reserva, cliente
  idiom: buenos días, buenas tardes, buenas noches, por ahora, más o menos, un momento, mil gracias
