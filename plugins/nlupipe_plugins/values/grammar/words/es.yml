# Spanish. The notation is explained in common.yml.

settings:
  decimal_mark: ","
  clock: 12
  spaces_group_digits: true
  ordinal_dates: false
  cent: EUR
  fraction_endings: eavos, eavas, oavos, aavos, savos, navos, esimos, esimas
  constructions: count_before_which, week_of_eight

regions:
  MX, US, GT, HN, NI, PA, PR, SV, DO, PE: {settings: {decimal_mark: "."}}
  MX, GT, SV: {words: {holiday: {05-10: "Día de la Madre, día de las madres"}}}
  US, CL, CO, PE, EC, VE, UY: {words: {holiday: {5/2/6: "Día de la Madre, día de las madres"}}}
  AR: {words: {holiday: {10/3/6: Día de la Madre}}}
  MX, US, AR, CL, CO, PE, EC, VE: {words: {holiday: {6/3/6: Día del Padre}}}

words:
  cardinal: {
    0: cero, 1: "uno, un~, una~", 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho,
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
    4: "cuarto~, cuarta", 5: "quinto, quinta", 6: "sexto, sexta", 7: "séptimo, séptima",
    8: "octavo, octava", 9: "noveno, novena", 10: "décimo, décima", 11: "undécimo, undécima, decimoprimero",
    12: "duodécimo, duodécima, decimosegundo", 13: decimotercero, 14: decimocuarto, 15: decimoquinto,
    16: decimosexto, 17: decimoséptimo, 18: decimoctavo, 19: decimonoveno, 20: "vigésimo, vigésima",
    30: "trigésimo, trigésima", 40: cuadragésimo, 50: quincuagésimo, 60: sexagésimo,
    70: septuagésimo, 80: octogésimo, 90: nonagésimo, 100: centésimo}
  ordinal_suffix: +º, +ª, +.º, +.ª, +er, +ro, +ra, +do, +da, +to, +ta
  scale: {1000: mil, 1000000: "millón, millones", 1000000000000: "billón, billones"}
  oh: {0: "cero, zero"}
  dozen: {12: "docena, docenas"}
  couple: {2: un par?}
  vague: {3: "unos pocos, unos cuantos, unas pocas, unas cuantas"}
  fraction:
    1/2: medio?, media?, medios?
    1/3: tercio?, tercios?
    1/4: cuarto?, cuartos?
    1/5: quinto?, quintos?, quintas?
    1/8: octavo?, octavos?
    1/10: décimas?
  tens_joiner: y
  point: coma, punto
  minus: menos
  below_zero: bajo cero
  head_count: personas, adultos, niños
  counter: veces, por ciento, %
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
    JPY: yenes, yen
    CHF: francos, francos suizos
    CNY: yuan, yuanes
  subunit: {cent: "céntimo, céntimos, centavo, centavos"}
  measure:
    distance kilometre: kilómetro, kilómetros
    distance metre: metro, metros
    distance centimetre: centímetro, centímetros
    distance millimetre: milímetro, milímetros
    distance mile: milla, millas
    distance foot: pie, pies
    distance inch: pulgada, pulgadas
    volume millilitre: mililitro, mililitros
    volume gallon: galón, galones
    quantity milligram: miligramo, miligramos
    quantity tonne: tonelada, toneladas
    temperature fahrenheit: grados fahrenheit
    temperature degree: grado, grados
    temperature celsius: grados celsius, grados centígrados, centígrados
    volume litre: litro, litros
    quantity kilogram: kilogramo, kilogramos
    quantity gram: gramo, gramos
  unknown_unit: cuadrado, cuadrados, cúbico, cúbicos
  per: por

  unit:
    second: segundo, seg
    minute: minuto, min
    hour: hora
    day: día
    workday: día hábil, día laborable
    week: semana
    month: mes
    quarter: trimestre
    year: año
  plural_unit:
    second: segundos
    minute: minutos
    hour: horas
    day: días
    workday: días hábiles, días laborables
    week: semanas
    month: meses
    quarter: trimestres
    year: años
  night: noche, noches
  minute_word: minuto, minutos
  year_word: año
  half_month: quincena, mitad
  rest_of: resto de, resto del

  weekday: {
    0: "lunes, lun.?, lu.?", 1: "martes, ma.?", 2: "miércoles, mié.?, miér.?", 3: "jueves, jue.?, ju.?",
    4: "viernes, vie.?", 5: "sábado, sáb.?", 6: "domingo, dom.?"}
  plural_weekday: {
    0: los lunes, 1: los martes, 2: los miércoles, 3: los jueves, 4: los viernes, 5: sábados, 6: domingos}
  month: {
    1: "enero, ene.?", 2: "febrero, feb.", 3: "marzo, mar.?", 4: "abril, abr.", 5: "mayo, may.?",
    6: "junio, jun.", 7: "julio, jul.", 8: "agosto, ago.?", 9: "septiembre, setiembre, sep., sept.",
    10: "octubre, oct.", 11: "noviembre, nov.", 12: "diciembre, dic."}
  relative_day: {
    -2: "anteayer, antier, antes de ayer", -1: ayer, 0: hoy,
    1: "mañana, mñn", 2: "pasado mañana, pasado mñn"}
  weekend: fin de semana, finde
  season: {3: primavera, 6: verano, 9: otoño, 12: invierno}
  feast_word: día, el día, fiesta
  holiday:
    01-01: Año Nuevo
    01-05: Noche de Reyes
    01-06: Día de Reyes, reyes magos, reyes?, epifanía
    02-14: San Valentín, día de los enamorados
    03-08: Día Internacional de la Mujer, día de la mujer
    03-19: San José?
    04-22: Día de la Tierra
    05-01: Día del Trabajador, día del trabajo, día de los trabajadores
    06-23: Noche de San Juan
    08-15: Día de la Asunción
    10-12: Día de la Hispanidad, día del pilar, día de la raza
    11-01: Todos los Santos
    11-02: Día de Muertos, día de los muertos, día de los difuntos
    12-08: Inmaculada Concepción, la inmaculada
    12-24: Nochebuena, noche buena
    12-25: Navidad, navidades
    12-28: Día de los Inocentes, santos inocentes
    12-31: Nochevieja, noche vieja
    easter: Pascua, domingo de pascua, domingo de resurrección
    easter -52: Jueves Lardero
    easter -47: Martes de Carnaval
    easter -46: Miércoles de Ceniza
    easter -46 until easter: Cuaresma
    easter -9: Viernes de Dolores
    easter -7: Domingo de Ramos
    easter -7 for 8 days: Semana Santa
    easter -3: Jueves Santo
    easter -2: Viernes Santo
    easter -1: Sábado Santo, sábado de gloria
    easter +1: Lunes de Pascua
    easter +49: Pentecostés
    11/4/3: Acción de Gracias
    11/4/3 +1: Viernes Negro
    SG/Chinese New Year: Año Nuevo Chino
  which:
    this: este, esta
    coming: próx., próximo, próxima, próximos, próximas, siguiente, siguientes
    last: pasado, pasada, pasados, pasadas, último, última, últimos, últimas
  which_after:
    this: actual, en curso
    coming: >-
      próximo, próxima, próximos, próximas, que viene, que vienen, siguiente, siguientes, entrante, que entra, q viene
    last: pasado, pasada, pasados, pasadas, anterior, anteriores
    before last: antepasado, antepasada
  final: {-1: "último, última, últimos, últimas"}
  portion:
    start: principio, inicio, comienzo, a primera hora
    early: principios, inicios, comienzos, primeros
    mid: mediados, mitad, media
    end: fin, final, a última hora
    late: finales, fines
  portion_after: {early: temprano}
  day_beside: {-1: víspera}

  every: cada, todos los, todas las
  frequency: {day: "a diario, diariamente", week: semanalmente, month: mensualmente, year: anualmente}
  workdays: {workday: "entre semana, los días de semana"}
  weekends: {weekend: "fines de semana?, los fines de semana"}
  except: excepto, salvo, menos, a excepción de
  holidays: festivos, feriados

  noon: {12: "mediodía, medio día", 0: "medianoche, media noche"}
  meridiem: {am: "am, a. m.", pm: p. m.}
  oclock: {mark: "en punto, horas?, hrs?, hs?"}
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
  now: {now: "ahora~, ahora mismo, ahorita~, ya?, cuanto antes?, de inmediato, inmediatamente, en este momento?"}
  same_time: esta hora, misma hora, estas horas
  unknown_detail: amanecer, atardecer, anochecer, fiscal, escolar, académico
  zone_word: hora

  a: un, una
  the: el, la, los, las
  day_article: el, día, el día
  and: y
  or: o, u
  but: pero, sino
  with: con
  of: de, del
  at: >-
    a las, a la, sobre las, hacia las, para las, a eso de las, alrededor de las, como a las, sobre la, son las, es la,
    tipo las, tipo
  near: al, a
  in: en, dentro de
  during: en, por, durante, x
  lasting: durante, por, para
  from: de, del, desde
  to: a, al, a las, a la, hasta
  between: entre
  starting: a partir de, a partir del
  within: en un plazo de
  onwards: {mark: en adelante}
  ago_before: hace
  ago: atrás
  direction: {1: "después de, después del", -1: "antes de, antes del"}
  side:
    1: después de, después del, siguiente a, siguiente al
    -1: antes de, antes del, anterior a, anterior al
    0: del
  bound:
    since: desde
    from: a partir de, como pronto, no antes de, comenzando, empezando
    after: después de, tras
    before: antes de
    until: hasta, a más tardar, como muy tarde, como tarde, no más tarde que, no más tarde de, tan tarde como
  date_bound: {from: a partir del, after: después del, before: antes del}
  bound_after: {from: en adelante, until: "a más tardar, como muy tarde, como tarde"}

  follower: por, por favor, gracias, y, o, pero, si, porque, en, a, al, para, con, que, es, está, me, te, nos, hasta
  polite: por favor, gracias
  limit:
    to: menos de, hasta, como máximo, no más de, por debajo de
    from: más de, al menos, por lo menos, como mínimo, por encima de
  limit_after: {to: o menos, from: o más}
  change_cue: cambia, cambiar, sube, subir, baja, bajar, aumenta, aumentar, pon
  past_cue: fue, gasté, pagué, compré, gané, hice, tuve, recibí, he gastado, he pagado
  future_cue: será, reservar, reserva
  negation: no, nunca, nada
  given_name: abril, julio, domingo
  name_cue: me llamo, soy, señor, don, hola, nombre es
  phone_cue: teléfono, móvil, celular, llama, llámame, tel
  reference_cue: pedido, cuenta, factura, referencia, reserva, cliente
  week_word: {mark: "semana?"}
  several: varios, varias, unos cuantos
  from_now: a partir de ahora, a partir de hoy, más tarde
  same_day: mismo día
  part_adverb: {start morning: "a primera hora?"}
  idiom: buenos días, buenas tardes, buenas noches, por ahora, más o menos, un momento, mil gracias

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  03-19: Día del Padre
  5/1/6: Día de la Madre
  12-06: Día de la Constitución
