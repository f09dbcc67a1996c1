# Portuguese. The notation is explained in common.yml.

settings:
  decimal_mark: ","
  clock: 12
  spaces_group_digits: true
  ordinal_dates: false
  cent: BRL
  fraction_endings: avos, esimos, esimas
  constructions: count_before_which

regions:
  PT:
    settings: {cent: EUR}
    words: {holiday: {02-14: Dia dos Namorados, 03-19: Dia do Pai, 5/1/6: Dia da Mãe}}

words:
  cardinal: {
    0: zero, 1: "um~, uma~", 2: "dois, duas", 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete,
    8: oito, 9: nove, 10: dez, 11: onze, 12: doze, 13: treze, 14: "catorze, quatorze", 15: quinze,
    16: "dezesseis, dezasseis", 17: "dezessete, dezassete", 18: dezoito, 19: "dezenove, dezanove",
    20: vinte, 30: trinta, 40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta,
    90: noventa, 100: "cem, cento", 200: "duzentos, duzentas", 300: "trezentos, trezentas",
    400: "quatrocentos, quatrocentas", 500: "quinhentos, quinhentas",
    600: "seiscentos, seiscentas", 700: "setecentos, setecentas", 800: "oitocentos, oitocentas",
    900: "novecentos, novecentas"}
  ordinal_word: {
    1: "primeiro, primeira", 2: "segundo, segunda", 3: "terceiro, terceira", 4: "quarto~, quarta",
    5: "quinto, quinta", 6: "sexto, sexta", 7: "sétimo, sétima", 8: "oitavo, oitava",
    9: "nono, nona", 10: "décimo, décima", 20: "vigésimo, vigésima", 30: "trigésimo, trigésima",
    40: quadragésimo, 50: quinquagésimo, 60: sexagésimo, 70: septuagésimo, 80: octogésimo,
    90: nonagésimo, 100: centésimo}
  ordinal_suffix: +º, +ª, +.º, +.ª
  scale: {1000: mil, 1000000: "milhão, milhões", 1000000000: "bilhão, bilhões", 1000000000000: "trilhão, trilhões"}
  short_scale: {1000000: mi, 1000000000: bi}
  dozen: {12: "dúzia, dúzias"}
  vague: {3: "alguns, algumas"}
  fraction: {1/2: "meio?, meia?", 1/3: "terço?, terços?", 1/4: "quarto?", 1/5: "quintos?"}
  tens_joiner: e
  scale_joiner: e
  point: vírgula
  minus: menos
  head_count: pessoas, adultos, crianças
  counter: vezes, por cento, %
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
    distance millimetre: milímetro, milímetros
    distance mile: milha, milhas
    distance inch: polegada, polegadas
    volume millilitre: mililitro, mililitros
    quantity milligram: miligrama, miligramas
    quantity tonne: tonelada, toneladas
    temperature fahrenheit: graus fahrenheit
    temperature degree: grau, graus
    temperature celsius: graus celsius
    volume litre: litro, litros
    quantity kilogram: quilo, quilos, quilograma, quilogramas
    quantity gram: grama, gramas
  unknown_unit: quadrado, quadrados, cúbico, cúbicos
  per: por
  below_zero: abaixo de zero, negativos

  unit:
    second: segundo
    minute: minuto, min
    hour: hora
    day: dia
    workday: dia útil
    week: semana
    month: mês
    quarter: trimestre
    year: ano
  plural_unit:
    second: segundos
    minute: minutos
    hour: horas
    day: dias
    workday: dias úteis
    week: semanas
    month: meses
    quarter: trimestres
    year: anos
  night: noite, noites
  minute_word: minuto, minutos, min
  year_word: ano
  half_month: quinzena, metade
  rest_of: resto de, resto do, resto da

  weekday:
    0: segunda-feira, segunda~, seg.?
    1: terça-feira, terça
    2: quarta-feira, quarta~, qua.?
    3: quinta-feira, quinta~, qui.?
    4: sexta-feira, sexta~
    5: sábado, sáb.?
    6: domingo, dom.?
  plural_weekday: {
    0: "segundas-feiras, às segundas", 1: "terças-feiras, terças, às terças", 2: "quartas-feiras, quartas, às quartas",
    3: "quintas-feiras, quintas, às quintas", 4: "sextas-feiras, sextas, às sextas", 5: "sábados, aos sábados",
    6: "domingos, aos domingos"}
  month: {
    1: "janeiro, jan.?", 2: "fevereiro, fev.", 3: "março~, mar.?", 4: "abril, abr.", 5: "maio, mai.?",
    6: "junho, jun.", 7: "julho, jul.", 8: "agosto, ago.?", 9: "setembro, set.?",
    10: "outubro, out.?", 11: "novembro, nov.", 12: "dezembro, dez.?"}
  relative_day: {
    -2: "anteontem, antes de ontem", -1: ontem, 0: "hoje, hj", 1: amanhã, 2: "depois de amanhã, dps de amanhã"}
  weekend: fim de semana, final de semana
  season: {3: primavera, 6: verão, 9: outono, 12: inverno}
  feast_word: dia, o dia, feriado
  holiday:
    01-01: Ano Novo
    01-06: Dia de Reis
    03-08: Dia Internacional da Mulher, dia da mulher
    04-21: Tiradentes~
    05-01: Dia do Trabalhador, dia do trabalho
    10-12: Nossa Senhora Aparecida
    11-01: Dia de Todos os Santos
    11-02: Finados
    11-15: Proclamação da República
    11-20: Consciência Negra
    12-24: Véspera de Natal, consoada
    12-25: Natal~, dia de natal
    12-31: Réveillon, véspera de ano novo, passagem de ano, virada do ano
    easter: Páscoa, domingo de páscoa
    easter -47: Carnaval, terça-feira de carnaval, terça de carnaval
    easter -46: Quarta-feira de Cinzas, quarta de cinzas
    easter -46 until easter: Quaresma
    easter -7: Domingo de Ramos
    easter -7 for 8 days: Semana Santa
    easter -3: Quinta-feira Santa
    easter -2: Sexta-feira Santa, sexta santa, sexta-feira da paixão
    easter -1: Sábado de Aleluia
    easter +49: Pentecostes
    easter +60: Corpo de Deus
    SG/Chinese New Year: Ano Novo Chinês
  which:
    this: este, esta, neste, nesta, esse, essa, nesse, nessa, deste, desta, desse, dessa
    coming: próx., próximo, próxima, próximos, próximas
    last: último, última, últimos, últimas, passado, passada, passados, passadas, anterior, anteriores
  which_after:
    this: atual, corrente
    coming: que vem, próximo, próxima, próximos, próximas, seguinte, seguintes, q vem
    last: passado, passada, passados, passadas, anterior, anteriores
    before last: retrasado, retrasada
  final: {-1: "último, última, últimos, últimas"}
  portion: {start: "início, começo", mid: "meados, meio", end: "fim, final"}
  portion_after: {early: cedo}
  day_beside: {-1: véspera}

  every: cada, a cada, todo, toda, todos os, todas as
  frequency: {day: diariamente, week: semanalmente, month: mensalmente, year: anualmente}
  workdays: {workday: dias de semana}
  weekends: {weekend: "fins de semana?, finais de semana?"}
  except: exceto, excepto, menos, salvo, com exceção de, sem ser
  holidays: feriados

  noon: {12: "meio-dia, meiodia", 0: "meia-noite, meianoite"}
  oclock: {mark: "hora?, horas?, em ponto, hrs?, hs?"}
  hour_sign: +h, h
  hour_article: as
  clock_fraction: {15: quarto, 30: meia}
  clock_sign: {1: e, -1: menos}
  to_hour: para, para as, para a, para o, pras, pra
  part:
    dawn: madrugada
    morning: manhã
    afternoon: tarde
    night: noite
  part_adverb:
    morning: de manhã, cedo?
    afternoon: à tarde, de tarde
    night: à noite, de noite
    after lunch: depois do almoço
  named_part: {0 tonight: esta noite}
  now: {now: "agora~, agora mesmo, já?, imediatamente, neste instante?, nesse instante?, neste momento?"}
  same_time: esta hora, essa hora, mesma hora, mesmo horário
  unknown_detail: amanhecer, anoitecer, pôr do sol, fiscal, letivo, escolar
  zone_word: horário, hora
  zone: {America/Sao_Paulo: "horário de brasília, no horário de brasília, brt", Europe/Lisbon: hora de lisboa}

  a: um, uma
  the: o, a, os, as
  day_article: dia, o dia
  and: e
  or: ou
  but: mas
  of: de, do, da
  at: às, pelas, por volta das, para as
  near: à, ao
  on: na, no, em
  in: em, daqui a, daqui, dentro de
  during: em, no, na, nos, nas, pela, durante
  lasting: por, durante, para
  from: de, do, da, das, desde
  to: a, ao, às, até, até ao, até à
  starting: a partir de, a partir do
  between: entre
  onwards: {mark: em diante}
  ago_before: há, faz
  ago: atrás
  direction: {1: "depois de, depois do, depois da", -1: "antes de, antes do, antes da"}
  side: {1: "depois de, depois do, após", -1: "antes de, antes do", 0: "do, de"}
  bound:
    since: desde
    from: a partir de, a partir do, a partir da, a partir das, não antes de, não antes das
    after: depois de, depois do, depois da, depois das, após
    before: antes de, antes do, antes da, antes das
    until: até, até ao, até à, no máximo, o mais tardar, no mais tardar, não mais que, não mais tarde que
  bound_after: {from: em diante, until: "no máximo, o mais tardar"}

  follower: >-
    por, por favor, obrigado, obrigada, e, ou, mas, se, porque, em, no, na, às, para, pra, com, que, está, eu, até
  polite: por favor, obrigado, obrigada
  limit:
    to: menos de, até, no máximo, abaixo de
    from: mais de, pelo menos, no mínimo, acima de, a partir de
  limit_after: {to: ou menos, from: ou mais}
  change_cue: mude, mudar, altere, alterar, aumente, aumentar, diminua, diminuir, baixe
  past_cue: foi, gastei, paguei, comprei, ganhei, fiz, recebi
  future_cue: será, vai, reservar, agendar
  negation: não, nunca, nada
  given_name: domingo, marco
  name_cue: me chamo, chamo-me, sou, nome é, senhor, olá
  phone_cue: telefone, celular, telemóvel, ligue, liga, tel
  reference_cue: pedido, conta, fatura, referência, cliente, cpf, protocolo
  week_word: {mark: "semana?"}
  several: vários, várias
  same_day: mesmo dia
  idiom: bom dia, boa tarde, boa noite, por agora, mais ou menos, um momento, segunda via, rio de janeiro, mil desculpas

# Each country has its own day for these. They hold where the country of `language` lacks the name.
national_holidays:
  06-12: Dia dos Namorados
  09-07: Dia da Independência
  10-12: Dia das Crianças
  5/2/6: Dia das Mães
  8/2/6: Dia dos Pais
