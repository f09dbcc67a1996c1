# How Spanish refuses, denies and corrects. en.yml says what each key is for.
cue: no|nunca|jamás|ni|sin|excepto|salvo|menos|vez|lugar|perd[oó]n|perdona|disculpa|digo|decir|mejor|espera

filler: por favor|porfa|hola|gracias|no(?=\s*,)|sí|vale|ok|bueno|oye|espera|mejor|pues|y|pero|sino|solo|sólo|ya|perd[oó]n|ahora|todav[ií]a|a[uú]n
clitic: me|te|le|les|lo|la|los|las|nos|se
want: quiero|queremos|necesito|necesitamos|deseo|quisiera
infinitive: \w*(ar|er|ir)(me|te|se|l[aoe]s?|nos)*\b
# A negative order takes the subjunctive: "no canceles", "no cancele", "no lo hagas".
refused_action: |
  (yo )?no <want>( que| (?=<infinitive>))|no (hace falta|es necesario|tienes? que|debes?|voy a)( que)?|prefiero (que )?no
  (no|nunca|jamás)( <clitic>){0,2}(?! (<statement>|<want>|<link>)\b)(?= (\w{2,}(es|as|e|en|ar|er|ir|[eé]is)|haga|ponga|abra|suba|añada|transfiera|pida|mueva|imprima|escriba|suspenda)\b)
refused_thing: (yo )?no( <clitic>)? (<want>|interesan?)
statement: |
  olvides?|olvidar|dudes?|preocupes?|dejes? de|puedes?|pueden|pude|tienes?|tienen|sabes?|entiendes?|aparecen?|sale|salen|abre|sirven?|existe|responden?|reconoce
  enciende|permite|recibe|viene|parece|hace|eres|fue|quieres?|funcionas|estás|gracias|este|ese|que|\w*(lunes|martes|miércoles|jueves|viernes)
clause_end: sino|pero|porque|solo|sólo|mejor
clause_start: pero|y
undoing: cancel\w*|anul\w*|elimin\w*|borr\w*|quit\w*|baja|cerrar|cierra|devol\w*|desactiv\w*|apag\w*|deja de
asks_anew: cómo|como|qué|por qué|cuándo|dónde|cuál|sino|mejor
plain_no: no|no gracias|para nada|nunca|ahora no

link: el|la|los|las|un|una|mi|mis|a|al|de|del|desde|en|para|con|por|hasta
denial: no(?= <link>\b)|ni|sin|excepto|salvo|menos|en (vez|lugar) del?|(?<=,\s)no(?!\s*,)|(y|pero) no
states: por qu[eé]|si|o|estoy|está|sigo|quedé|al|por lo
repair: no\s*[,.!-]+|no no|perd[oó]n|perdona|disculpa|digo|quiero decir|quise decir|(o )?mejor( dicho)?|espera
and: o|u|y|e|ni|/
