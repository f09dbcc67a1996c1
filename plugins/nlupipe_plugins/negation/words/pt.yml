# How Portuguese refuses, denies and corrects. en.yml says what each key is for.
cue: n[aã]o|nunca|jamais|nem|sem|exceto|excepto|menos|vez|invés|desculp[ae]|perd[aã]o|digo|dizer|melhor|espera|aliás|opa

not: n[aã]o
filler: por favor|olá|oi|obrigad[oa]|<not>(?=\s*,)|sim|ok|bom|espera|melhor|então|e|mas|só|apenas|já|desculp[ae]|agora|ainda
clitic: me|te|lhe|o|a|os|as|nos|se
want: quero|queremos|preciso|precisamos|desejo|queria
infinitive: \w*(ar|er|ir|[áê]-l[oa]s?)\b
# A negative order takes the subjunctive: "não cancele", "não faça".
refused_action: |
  (eu )?<not> <want>( mais)?( que|( de)? (?=<infinitive>))|<not> (precisa|é preciso|é necessário|deve|vou)( de| que)?|prefiro (que )?<not>
  (<not>|nunca|jamais)( <clitic>)?(?! (<statement>|<want>|<link>)\b)(?= (\w{2,}(es|e|em|ar|er|ir)|faças?|ponhas?|abras?|transfiras?|peças?|movas?|removas?|imprimas?|escrevas?|suspendas?|cancela|manda|envia)\b)
refused_thing: (eu )?<not>( <clitic>)? (<want>|tenho interesse)
statement: |
  esque\w+|hesites?|preocupes?|deixes? de|podes?|podem|pude|tens|tem|sabes?|entendes?|aparecem?|abre|servem?|existe|respondem?|reconhece|acende|permite|recebe
  vem|parece|consegue|quer|este|esse|que|hoje|ontem|tive|houve
clause_end: mas|porque|só|apenas
clause_start: mas|e
undoing: cancel\w*|anul\w*|elimin\w*|apag\w*|exclu\w*|remov\w*|tir[ae]\w*|encerr\w*|fech\w*|devol\w*|desativ\w*|deslig\w*|par(e|ar)
asks_anew: como|o que|por que|quando|onde|qual|em vez disso
plain_no: <not>|<not> obrigad[oa]|de jeito nenhum|nunca|agora <not>

link: o|a|os|as|um|uma|meu|minha|ao|à|às|de|d[oa]s?|em|n[oa]s?|para|pra|com|por|até
denial: <not>(?= <link>\b)|nem|sem|exceto|excepto|menos|em vez|ao invés|(?<=,\s)<not>(?!\s*,)|(e|mas) <not>
states: por que|se|ou|estou|está|continuo|fiquei|pelo
repair: <not>\s*[,.!-]+|<not> <not>|desculp[ae]|perd[aã]o|digo|quer(o)? dizer|quis dizer|(ou )?melhor|espera|aliás|opa
and: ou|e|nem|/
