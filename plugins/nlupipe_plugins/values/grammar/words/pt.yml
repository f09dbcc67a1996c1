# Portuguese. The notation is explained in common.yml.

settings: {decimal_mark: ",", clock: 12, spaces_group_digits: true, ordinal_dates: false, cent: BRL}

regions:
  PT: {settings: {cent: EUR}}

words:
  cardinal: {
    0: zero, 1: "um?, uma?", 2: "dois, duas", 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete,
    8: oito, 9: nove, 10: dez, 11: onze, 12: doze, 13: treze, 14: "catorze, quatorze", 15: quinze,
    16: "dezesseis, dezasseis", 17: "dezessete, dezassete", 18: dezoito, 19: "dezenove, dezanove",
    20: vinte, 30: trinta, 40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta,
    90: noventa, 100: "cem, cento", 200: "duzentos, duzentas", 300: "trezentos, trezentas",
    400: "quatrocentos, quatrocentas", 500: "quinhentos, quinhentas",
    600: "seiscentos, seiscentas", 700: "setecentos, setecentas", 800: "oitocentos, oitocentas",
    900: "novecentos, novecentas"}
  ordinal_word: {
    1: "primeiro, primeira", 2: "segundo, segunda", 3: "terceiro, terceira", 4: "quarto?, quarta",
    5: "quinto, quinta", 6: "sexto, sexta", 7: "sétimo, sétima", 8: "oitavo, oitava",
    9: "nono, nona", 10: "décimo, décima", 20: "vigésimo, vigésima", 30: "trigésimo, trigésima",
    40: quadragésimo, 50: quinquagésimo, 60: sexagésimo, 70: septuagésimo, 80: octogésimo,
    90: nonagésimo, 100: centésimo}
  ordinal_suffix: +º, +ª, +.º, +.ª
  scale: {1000: mil, 1000000: "milhão, milhões", 1000000000: "bilhão, bilhões"}
  dozen: {12: "dúzia, dúzias"}
  vague: {3: "alguns, algumas"}
  fraction: {1/2: "meio?, meia?", 1/3: "terço?, terços?", 1/4: "quarto?"}
  tens_joiner: e
  scale_joiner: e
  point: vírgula
  minus: menos
  counter: pessoas, adultos, crianças, vezes, por cento, %
  also_noun: quarto, meio, meia
  noun_cue: meu, teu, seu, nosso, outro, este, esse, do, no

  currency:
    BRL: real, reais
    dollar: dólar, dólares
    pound: libra, libras
    peso: peso, pesos
    JPY: ienes
    CHF: francos, francos suíços
  subunit: {cent: "centavo, centavos", EUR: "cêntimo, cêntimos"}
  measure:
    distance kilometre: quilômetro, quilômetros
    distance metre: metro, metros
    distance centimetre: centímetro, centímetros
    temperature degree: grau, graus
    temperature celsius: graus celsius
    volume litre: litro, litros
    quantity kilogram: quilo, quilos
    quantity gram: grama, gramas

  unit:
    second: segundo, segundos
    minute: minuto, minutos, min
    hour: hora, horas
    day: dia, dias
    workday: dia útil, dias úteis
    week: semana, semanas
    month: mês, meses
    quarter: trimestre, trimestres
    year: ano, anos
  night: noite, noites
  minute_word: minuto, minutos, min
  year_word: ano

  weekday:
    0: segunda-feira, segunda~, seg.?
    1: terça-feira, terça
    2: quarta-feira, quarta~, qua.?
    3: quinta-feira, quinta~, qui.?
    4: sexta-feira, sexta~
    5: sábado, sáb.?
    6: domingo, dom.?
  month: {
    1: "janeiro, jan.?", 2: "fevereiro, fev.", 3: "março~, mar.?", 4: "abril, abr.", 5: "maio, mai.?",
    6: "junho, jun.", 7: "julho, jul.", 8: "agosto, ago.?", 9: "setembro, set.?",
    10: "outubro, out.?", 11: "novembro, nov.", 12: "dezembro, dez.?"}
  relative_day: {-2: "anteontem, antes de ontem", -1: ontem, 0: "hoje, hj", 1: amanhã, 2: depois de amanhã}
  weekend: fim de semana, final de semana
  season: {3: primavera, 6: verão, 9: outono, 12: inverno}
  holiday:
    01-01: ano novo
    12-24: véspera de natal
    12-25: natal~, dia de natal
    12-31: réveillon, véspera de ano novo
    easter: páscoa
    easter -47: carnaval
    easter -2: sexta-feira santa
  which:
    this: este, esta, neste, nesta, esse, essa, nesse, nessa, deste, desta
    coming: próximo, próxima, próximos, próximas
    last: último, última, últimos, últimas, passado, passada
  which_after:
    coming: que vem, próximo, próxima, seguinte
    last: passado, passada, anterior
    before last: retrasado, retrasada
  final: {-1: "último, última"}
  portion: {start: "início, começo", mid: meados, end: "fim, final"}

  noon: {12: meio-dia, 0: meia-noite}
  oclock: {mark: "hora?, horas?, em ponto, hrs?, hs?"}
  hour_sign: +h, h
  hour_article: as
  clock_fraction: {15: quarto, 30: meia}
  clock_sign: {1: e, -1: menos}
  to_hour: para as, para a, para o, pras, pra
  part:
    dawn: madrugada
    morning: manhã
    afternoon: tarde
    night: noite
  part_adverb: {morning: "de manhã, cedo?", afternoon: "à tarde, de tarde", night: "à noite, de noite"}
  named_part: {0 tonight: esta noite}
  now: {now: "agora~, agora mesmo"}

  a: um, uma
  the: o, a, os, as
  day_article: dia, o dia
  and: e
  of: de, do, da
  at: às, pelas, por volta das, para as
  near: à, ao
  on: na, no, em
  in: em, daqui a, daqui, dentro de
  during: em, no, na, nos, nas, pela, durante
  lasting: por, durante, para
  from: de, do, da, das, desde
  to: a, ao, às, até
  between: entre
  onwards: {mark: em diante}
  ago_before: há, faz
  ago: atrás
  direction: {1: "depois de, depois do, depois da", -1: "antes de, antes do, antes da"}
  bound:
    since: desde
    from: a partir de, a partir do, a partir da, a partir das
    after: depois de, depois do, depois da, depois das, após
    before: antes de, antes do, antes da, antes das
    until: até

  follower: por, por favor, obrigado, obrigada, e, ou, mas, se, porque, em, no, na, às, para, pra, com, que, está, eu, até
  polite: por favor, obrigado, obrigada
  limit:
    to: menos de, até, no máximo, abaixo de
    from: mais de, pelo menos, no mínimo, acima de, a partir de
  limit_after: {to: ou menos, from: ou mais}
  negation: não, nunca, nada
  name_cue: me chamo, chamo-me, sou, nome é, senhor, olá
  phone_cue: telefone, celular, telemóvel, ligue, liga, tel
  reference_cue: pedido, conta, fatura, referência, cliente, cpf, protocolo
  idiom: bom dia, boa tarde, boa noite, por agora, mais ou menos, um momento, segunda via, rio de janeiro, mil desculpas
