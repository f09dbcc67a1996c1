# Ways to say things. <order> is a verb phrase, <ordering> its -ing form, and <question> a whole question.
# {negated: ...}, {replaced: ...}, {lines: ...} and {requests: ...} mark what they hold.
dont: (don't|don't|don't|do not|do not|dont)
opener: (hi,|hello,|hey|ok|okay,|so|um|well,|actually,|sorry,|right,|good morning,|oh and|also|wait,|listen,|hmm)
closer: ([,] please|[,] thanks|[,] thank you| for me| now| right away| asap| if you can| if possible| pls)
asked: |
  <order>
  <order>
  <order>
  <order>
  (please|kindly|just|go ahead and|pls|let's|help me) <order>
  (can|could|would|will) you [please] <order>
  (I want to|I need to|I'd like to|I would like to|i wanna|I have to|we need to|I'm trying to|I want you to|I need you to|I'd love to) <order>
  (can I|could I|may I|can we|is it ok to|I was hoping to|I think I'll|you can|feel free to|I've decided to|it's time to|be sure to|I'd rather) <order>
request: "[[<opener>]] {requests: <asked>}[<closer>]"
refusal: |
  (<dont>|please <dont>|I <dont> want to|hold off on that, <dont>|no, <dont>) {negated: <short_order>}
  (hold off on|hold off|no|no more|refrain from|let's skip|I'm not|stay away from|wait before) {negated: <ordering>}
  <dont> {negated: <order>}
  <dont> {negated: <order>}
  <dont> {negated: <order>}
  please <dont> {negated: <order>}
  (I|we) <dont> (want|need|wish|intend|plan) to {negated: <order>}
  I <dont> (want|need) you to {negated: <order>}
  (never|<dont> ever|do NOT|<dont> you dare|you must not|you mustn't|you shouldn't|you should not|under no circumstances|on no account|you are not to|please never) {negated: <order>}
  ([there's] no need to|you <dont> (need|have) to|you needn't|there is no reason to|<dont> bother to|I no longer (want|need) to|I no longer need you to) {negated: <order>}
  (I'd rather not|I would rather you didn't|I'd prefer not to|I prefer not to|let's not|better not|best not to|I'd like you not to|I would not like to|I wouldn't want to|I'd prefer you not) {negated: <order>}
  (I'm not going to|I won't|I will not|I am not ready to|I'm not looking to|I'm not trying to|I've decided not to|I refuse to|we aren't going to|I <dont> think I want to|I <dont> really want to|I changed my mind, <dont>) {negated: <order>}
  (I didn't ask you to|I never asked to|I didn't say|I did not mean to|I didn't want to|I told you not to|I said <dont>|I'm not asking you to|nobody asked you to|I never said to) {negated: <order>}
  ((can|could|would) you [please] not|make sure (you <dont>|not to)|be sure not to|try not to|remember not to|whatever you do, <dont>|be careful not to|please not) {negated: <order>}
  (<dont> bother|hold off on|refrain from|avoid|forget about|never mind|I'm not interested in|I have no intention of|I <dont> feel like|no point in|I'm not|I changed my mind about|I won't be|no more) {negated: <ordering>}
  (<dont> {negated: <order>} (yet|just yet|anymore|after all|for now|again|until I say so|without asking me)|I <dont> want to {negated: <order>} (anymore|any more|after all|right now))
thing: |
  (a|the|any|another|this|your) (refund|replacement|upgrade|callback|loan|new card|appointment|reservation|subscription|insurance|receipt|delivery|reminder|newsletter|taxi|table|agent|discount|warranty|alarm|extension|quote)
  (a|the|that) ({item=goods}|{item=dish}|{service=service}|{document=document}|{plan=plan} plan|{card=card} card|{seat=seat} seat)
unwanted: |
  (my|the) (order|booking|account|card|plan|flight|payment) (should not|must not|shouldn't|is not to|doesn't need to) be {negated: (cancelled|closed|changed|blocked|renewed|deleted|moved)}
  no more {negated: (texts|calls|ads|reminders|alerts|notifications|messages)} [please]
  (I|we) <dont> (want|need) {negated: <thing>} [(anymore|after all|thanks|now)]
  (I no longer (want|need)|no need for|I'm not interested in|I didn't ask for|I'm not looking for|I can do without|I won't be needing) {negated: <thing>}
  I <dont> want (my|the) {negated: (order|booking|account|card|plan|flight|payment) (cancelled|closed|changed|blocked|renewed|deleted|moved|refunded)}
wanted: (I (want|need|would like)|I'd like|can I (get|have)|give me|I'm interested in|I'm looking for|I still (want|need)|I do want|I haven't received|I never got|I didn't get|I can't find|I don't have|I don't see|why haven't I got|don't forget) <thing>
reason: (I changed my mind|I still need it|it's too expensive|I already did|that was a mistake|I'll do it myself|it's fine as it is|I'm not sure yet|it is too late|we're away)
refused: |
  [[<opener>]] <refusal>[[<closer>]]
  [[<opener>]] <refusal>
  [[<opener>]] <refusal>
  [[<opener>]] <unwanted>
  ((no|no no|stop|wait|no wait|hang on|<reason>)(,|,|.|) <refusal>|<refusal>(,|.| because) <reason>)
short_order: (cancel|change|move|send|delete|book|pay|return|keep|renew|close|block|refund|reschedule|ship|stop|pause|replace|upgrade|order|call|remove) [(it|it|that|them|this one)]
refused_and_asked: |
  [please] (<dont>|<dont>|I <dont> want to|no need to) {negated: (<short_order>|<order>)}(,|,|.| just|, just|, I want to| I want to|, I'd like to|, please|, can you) {requests: (<short_order>|<order>)}
  (<refusal>|<unwanted>) (just|please|I want to|can you|how do I) {requests: (<short_order>|<order>)}
  <refusal>(,|.|;|, just| just|, but|, only| -) {requests: <order>} [instead]
  (<refusal>|<unwanted>)(,|.|,) {requests: (<asked>|I just want to <order>|<question>)}
  {requests: <asked>}(,| but|, but|.| and) <dont> {negated: <order>}
  (instead of {negated: <ordering>}|rather than {negated: <order>})[,] {requests: <asked>}
  {requests: <asked>}[,] (instead of {negated: <ordering>}|not {negated: <order>})
harmless: |
  (why <dont> (we|you|I)|why not|<dont> forget to|please <dont> forget to|do not forget to|never forget to|<dont> hesitate to|<dont> fail to|<dont> let me forget to|I mustn't forget to) <order>
  (can't you|couldn't you|won't you|wouldn't it be better to|shouldn't we|can't I|can't we just|isn't it time to|<dont> you think we should|<dont> I need to|didn't I ask you to) <order>
  (if you <dont> mind|if it's not too much trouble|if it isn't too late|no rush but|no worries|no problem|not now but later|I <dont> care how|I'm not sure but|I <dont> know|not to be a pain but|never mind that|no hurry)[,] <asked>
  (no|no|nope|nah|no no|no thanks|not that|not quite|no sorry|that's not it|that's not what I meant)(,|,|.|) <asked>
  (I can't wait to|I wouldn't mind if you|I have no choice but to|I want nothing more than to|it wouldn't hurt to|I see no reason not to|I <dont> suppose you could|<dont> wait, just) <order>
  (I wouldn't mind|I <dont> mind|would you mind|do you mind|how about|I feel like|I'm interested in|I'm thinking of|keep|what about|thanks for|I need help|I have no problem with) <ordering>
  <asked>(,|| ) (if you <dont> mind|if it's not a problem|no rush|no matter what|why not|won't you|no later than {deadline=day}|if you haven't already|without delay|no questions asked|or not?|I <dont> care how)
  <trouble>(,|.|, so| so|,) <asked>
  <asked>(,| because| since| as|.) <trouble>
  (remind me (not to|to not)|tell <payee> (not to|I can't|I won't|we <dont> need to)|note that I shouldn't|what (happens|if) I <dont>|is it bad if I <dont>|what if I can't) <order>
  (do I need to|should I|do I have to|did you|can I) <order> or not
  <wanted>
complaint: |
  <statement>
  <statement>
  <statement>
  <statement>(,|.| and| but| so) (<statement>|<trouble>|<asked>|<question>)
  (<question>|<asked>|<trouble>)(,|.| but| but| and| because) <statement>
  (I can't|I cannot|I cant|I couldn't|I can not|I'm not able to|I am unable to|I wasn't able to|I still can't|I can no longer|I can't seem to|I haven't been able to) <order>
  (why can't I|why won't (it|you) [let me]|it won't let me|the app (doesn't|won't|does not) [let me]|how come I can't|why didn't you|you didn't|you never|it didn't|the site is not letting me|I'm not allowed to|why am I not able to) <order>
  (I <dont> know how to|I'm not sure how to|I <dont> understand how to|I can't figure out how to|I <dont> see where to|I have no idea how to|I <dont> remember how to|there's no (button|option|way) to|I forgot to|I didn't manage to|not sure if I should) <order>
  <trouble>
  <trouble>
  <trouble>
  <trouble>(,| and|.) (<trouble>|what should I do|can you help|why|help|what's going on)
trouble: |
  (my|the) ({card=card} card|{item=goods}|{device=device}|app|code|password|link|pin|internet|account|login|screen|key|voucher) (doesn't work|isn't working|is not working|won't (start|load|open|connect|turn on)|does not respond|no longer works|never works|not working|wasn't accepted|is not right) [(in {location=place}|at {merchant=organization}|since {date=past}|anymore)]
  (my|the) ({item=goods}|{item=dish}|{document=document}|refund|order {reference=code}|parcel|transfer to {payee=person}|{amount=money}|driver|salary|new card) (hasn't (arrived|come|shown up)|didn't (arrive|come|go through)|never (came|arrived)|is not (here|there|showing)|still isn't here|was not delivered|not received) [(yet|{date=past}|on {date=day})]
  I (didn't|did not|never|haven't|still haven't|have not) (get|got|receive|received|see) (my|the|a|any) ({document=document}|{item=goods}|{item=dish}|code|email|refund|confirmation|{amount=money}) [from ({sender=person}|{sender=organization})]
  I (<dont> (recognise|recognize|remember|understand)|didn't (make|authorise|approve|expect)|never made) (this|the|a|that) [{amount=money}] (charge|payment|fee|withdrawal|purchase) [(from|at) {merchant=organization}]
  I (<dont> (have|know|remember)|can't (find|remember|see|access|open)|no longer have|have no) [(my|the)] (password|pin|{document=document}|{card=card} card|order number|account|signal|money|cash|booking reference|tracking number)
  (I can't (log in|sign in|sleep|hear you|get through|afford it|breathe|decide)|I'm not (happy|satisfied|feeling well|at home|a member|sure)|nothing (works|happens|is loading)|nobody (came|answered|called me back)|there's no (hot water|power|sound|signal|wifi) [in the {room=room}]|this isn't (fair|acceptable|helping)|I <dont> feel (well|safe|good)|it doesn't fit|not (able to pay|getting any results|happy with the service))
  ({contact=person}|{company=organization}) (didn't|hasn't|won't|doesn't|never|can't) (pay me|answer|reply|show up|get the money|refund me|accept my card|call back)
  I (can't|won't be able to|cannot|am not able to) (make|attend|come to|get to) (my|the) [({date=weekday}|{time=clock})] (appointment|meeting|class|booking) [<on_day>]
  (why (isn't|wasn't|hasn't)|how come) (my|the) ({card=card} card|{document=document}|payment|order|{device=device}) (working|accepted|updated|ready|sent|approved)
  (is|are) (there no|you not|n't you) (open|delivering|fee|discount|flights) (<on_day>|in {location=place})
# Negations that report or ask something, and refuse nothing.
matter: |
  (my|the|this|that|a|any|your) [(new|last|old|extra|recent|pending)] (refund|fee|payment|transfer|order|parcel|booking|card|code|balance|deposit|bill|discount|update|email|machine|website|price|rate|change|request|delivery|service|money|option|result|product|size|reminder|charge|item)
  <thing>
statement: |
  (I'm|I am|we're|we are) [still] not (seeing|getting|receiving|finding|recognising|understanding|happy with|sure about|aware of|familiar with|satisfied with|able to (see|use|find)|supposed to (pay|get)) <matter> [<somewhere>]
  [(I|we)] [still] (<dont>|didn't|did not|can't|cannot|couldn't) (see|have|recognise|understand|remember|find|get|receive|know about|like|trust|access|use) <matter> [<somewhere>]
  <matter> [still] (isn't|is not|wasn't|has not been|hasn't been|was never|won't be|doesn't seem to be|can't be|seems not to be) (showing|working|accepted|delivered|applied|processed|updated|correct|mine|available|credited|verified|completed|listed|included|what I expected) [<somewhere>]
  <matter> [still] (doesn't|does not|didn't|did not|won't|will not|wouldn't|never seems to) (work|show up|appear|go through|match|load|arrive|look right|apply|let me <order>|give me <matter>|accept <matter>) [<somewhere>]
  (I (shouldn't|should not) (be|have been)|I <dont> think I should (be|have been)|I wasn't|I was not|I'm not meant to be|I haven't been|why wasn't I|will I not be|I hope I won't be) (charged|billed|told|refunded|paid|notified|sent|given|offered) [[for] <matter>]
  (I|we) <dont> want to (lose|miss|wait for|be late for|be charged for|run out of|be stuck with|miss out on|forget) <matter>
  (I <dont> (think|believe)|I'm not sure [(if|why)]|I <dont> (know|understand) (why|if|whether|when)|I can't tell if) (<matter> (is right|went through|was sent|has arrived|is mine|changed)|I (can|should|need to) <order>)
  (what if|what happens if|is it a problem if|what do I do if|and if) (I <dont> (want to|need to|manage to) <order>|I <dont> (have|get|want) <matter>|<matter> (doesn't|does not) (come|work))
  ((no|still no|there is no|there's no|why no|I have no|I see no) (sign of|news of|access to|record of|option for|update on) <matter>|(can I|is it possible to|how do I) <order> without (an account|a fee|paying|my id|logging in|waiting|the app|a receipt))
  (I (haven't|have not|never) (used|received|seen|ordered|had|made|changed|asked about) <matter>|I (didn't|did not) (do|make|order|buy|authorise) (it|this|that|<matter>)|it (wasn't|was not|isn't) me)
somewhere: (in my account|in the app|on my statement|online|yet|anywhere|at all|this (week|month)|on the site|like it should|any more|for some reason|<on_day>)
joined: |
  {requests: <asked>}( and| and| and|, and| and then|, then| then| and also|, also|. Also|.|,| plus|, and after that|;| &| but first) {requests: (<order>|<order>|<asked>|<question>)}
  {requests: <order>} and {requests: <order>}
  {requests: <question>}( and|? Also|, and|?| and also|,|) {requests: (<asked>|<question>)}
  {requests: <asked>}, {requests: <order>}[,] and [then] {requests: <order>}
  (first {requests: <order>}[,] then|before you {requests: <order>},|after you {requests: <order>},) {requests: <order>}

# A sentence cut round one value: <before> <link> <new> <after>. <link> is the preposition or article
# before the value, if there is one, and <old> is another value of the same kind.
repair: |
  (no|no,|no wait|no wait,|wait no|wait,|no sorry|no, sorry,|sorry|sorry,|sorry I mean|I mean|I meant|oops|oops,|oops I mean|actually|actually,|no actually|actually no,|er,|uh no)
  (make that|make it|no make that|actually make it|or rather|rather|scratch that,|correction,|correction:|hang on,|hold on, no,|no no|my bad,|that should be|sorry, that's|better make it|on second thought|change that to|nope,|well actually|strike that,|no, let's say|wait I meant|sorry, typo,)
pause: (,|,|,|,|||...| -|.)
corrected: |
  <before> <link> {replaced: <old>}(|,) (no|no|no wait|sorry|I mean|actually|er|uh|um no) <new> <after>
  <before> <link> {replaced: <old>}<pause> <repair> <new> <after>
  <before> <link> {replaced: <old>}<pause> <repair> <new> <after>
  <before> <link> {replaced: <old>}<pause> <repair> <link> <new> <after>
  <before> <link> {replaced: <old>} <after><pause> <repair> [<link>] <new>
  <before> <link> {replaced: <old>} <after><pause> <repair> [<link>] <new> [(instead|please)]
  (I said {replaced: <old>} but I meant <new>|<before> <link> {replaced: <old>} <after>, (sorry|no|wait), not {negated: <old>}, <new>|{replaced: <old>}<pause> <repair> <new>)
denied: |
  <before> <link> <new> <after>(,|,|| and|, but|.) not {negated: [<link>] <old>}
  <before> <link> <new>(,|) (not|and not|instead of|rather than) {negated: [<link>] <old>}[,] <after>
  <before> <link> <new> <after>[,] (instead of|rather than|as opposed to|in place of|and never|definitely not|just not) {negated: [<link>] <old>}
  <before> not {negated: <link> <old>}(,| but|, but) <link> <new> <after>
  ([no,] not|instead of|rather than|forget|I didn't say|I <dont> want|it's not|it isn't) {negated: [<link>] <old>}, (<before> <link> <new> <after>|[<link>] <new>|I (said|meant|want) <new>|it's <new>)
  <before> <after>(,|, but| but|, just) (not|not|except|anything but|any (day|time|one) but|anywhere but|except for|other than|excluding) {negated: <link> <old> [(or|nor|and) <other>]}
  ([(no,|please|but|just|definitely)] not|anything (but|except)|any other than|no, not) {negated: [<link>] <old> [or <other>]} [(please|though|this time)]
  (neither {negated: <old>} nor {negated: <other>}|[(I said|no,|it's|I meant)] <new>[,] not {negated: <old>}|{negated: <old>} (doesn't work for me|is no good|won't do|is wrong|is out)(,|.) [(try|how about|make it)] <new>|I can't do {negated: <old>}(,| but) (how about|can we do|maybe) <new>)
kept: |
  <before> <link> <old> (and|or|and also|as well as|or maybe|and then) [<link>] <new> <after>
  <before> <link> <old>, <other>[,] (and|or) <new> <after>
  (no|no,|no no,|sorry,|actually|no sorry,|wait,|oops,|I mean|no, I said|I meant|make that|actually make it|no, make it|not quite,|that's wrong, it's|why not|change it to) [<link>] <new> [(instead|please)]
  (no,|sorry,|actually,|no wait,|scratch that,) <before> <link> <new> <after> [instead]
  <before> <link> <new> <after>, (sorry|sorry for the trouble|actually|no rush|if not then <other>|or else <other>|no problem if not|yes <new>)
  <before> (not (only|just) <link> <old> but [also] <new>|either <link> <old> or <new>|both <old> and <new>) <after>
answered: |
  <new>
  <new>
  <new>
  <link> <new>
  <link> <new>
  (it's|it is|that would be|maybe|probably|um|let's say|I think|just|how about|make it|let's do|I'd like|I prefer|I guess|oh,|let's go with) [<link>] <new>
  [<link>] <new>(, please| please| I think| thanks| would be great| works| is fine| if possible| I guess| then)

# Orders of several lines.
extras: "{extra=extra}[[(,| and) {extra=extra}]][[ and {extra=extra}]]"
unwanted_extras: "{negated: {extra=extra}[[, {extra=extra}]][ (or|and|or|nor) {extra=extra}]}"
without: (without|with no|no|no|hold the|minus the|but no|without any|leave out the|skip the|but not|leave off the|but without|and no|take off the)
options: |
  with [extra] <extras>
  with [extra] <extras>
  [,] <without> <unwanted_extras>
  with <extras>[,] <without> <unwanted_extras>
  [,] <without> <unwanted_extras>(,| but| and|, but) (with|add|extra|with extra|lots of) <extras>
line: |
  (a|a|one|the|another|{count=number}) [{size=size}] {item=dish} [<options>]
  {count=number} [{size=size}] {item=dish}s [<options>]
  {count=number} [{size=size}] {item=dish}s
  ({size=size} {item=dish} [<options>]|{item=dish} [<options>]|{count=small}[ ]x {item=dish}|{item=dish} x {count=small}|{count=small} {item=dish}[s], {size=size}|a {item=dish}, make it {size=size})
shop_line: |
  (a|{count=number}) [{size=size}] [{colour=colour}] {item=goods}[s]
  ({count=number} {item=goods}s in {colour=colour}|a {colour=colour} {item=goods} in [size] {size=size})
  ({count=number} (bags|packs|boxes|kilos|bottles|cans|pounds) of|some|{count=number}) {item=grocery}
and: ( and| and|,|,|, and| plus| and also|, then||. Also| as well as| &)
ordering_opener: (I'd like|can I (get|have)|I'll (have|take)|give me|I want|we need|get me|add|order|let me get|could we have|we'll have|I need|send us)
basket: |
  [<ordering_opener>] {lines: <line>}[[<closer>]]
  [<ordering_opener>] {lines: <line>}<and> {lines: <line>}[[<closer>]]
  [<ordering_opener>] {lines: <line>}<and> {lines: <line>}[<and> {lines: <line>}][[<and> {lines: <line>}]]
  [<ordering_opener>] {lines: <shop_line>}[<and> {lines: <shop_line>}][<and> {lines: <shop_line>}]

# Short replies, each named for its dialogue act.
yes_word: (yes|yes|yeah|yep|yup|ya|yea|sure|ok|okay|k|alright|all right|absolutely|definitely|certainly|of course|correct|right|exactly|indeed|perfect|great|fine|aye|uh huh|mhm|totally|agreed|confirmed|affirmative|y|yess|okey dokey|cool|good|true|for sure|sure thing|you bet|gladly|roger)
yes_phrase: |
  (go ahead|go for it|do it|please do|let's do it|proceed|carry on|go on|I confirm|I agree|I accept|count me in|I'm in|make it so|by all means|I do|I am|it is|I would|I guess so|I think so|I suppose so|if you could|I'd like that|I'd love to)
  (that's|that is|it's|this is|all|everything is) (right|correct|fine|good|perfect|it|great|ok|what I want|the one|true)
  (sounds (good|great|fine|right|like a plan)|looks (good|right)|works for me|that works|fine by me|that'll do|you got it|spot on|good to go|suits me|deal)
  (why not|sure, why not|no problem|not a problem|no worries|no objections|no doubt|I don't mind|I don't see why not|can't argue with that|no complaints|couldn't agree more|not bad|nothing to change|no changes needed|I wouldn't say no|can't wait|you're not wrong|no problem at all|no issues)
no_word: (no|no|no|nope|nah|naw|n|negative|never|no way|no no|nooo|not really|not at all|absolutely not|definitely not|certainly not|of course not|hell no|wrong|incorrect|not quite|not exactly|uh uh|false|nay)
no_phrase: |
  (that's|that is|it's|this is|that was) (not (right|correct|it|true|ok|okay|fine|good|what I (want|said|meant|asked for)|the one|necessary)|wrong|incorrect|a mistake)
  (that (isn't|ain't) (right|correct|it)|that (doesn't|won't|does not) work [for me]|doesn't (sound|look) (right|good)|you got it wrong|no good|not ok|not correct|not good|not for me)
  (I don't think so|I don't agree|I disagree|I'd rather not|I'll pass|I decline|I refuse|I don't|I do not|I'm not|I can't confirm that|I guess not|I'm afraid not|probably not|better not|let's not|count me out|I don't accept|I wouldn't)
  (not (now|today|yet|right now|this time|interested|at the moment|anymore)|maybe later|some other time|no need|don't|please don't|don't do (it|that)|don't bother|forget it|never mind|leave it|I changed my mind|I don't want (to|that|it)|don't go ahead|do not proceed)
thanks: (good job|nice work|that helped|merci|gracias|thanks|thank you|thanks a lot|thank you so much|thx|ty|cheers|many thanks|much appreciated|I appreciate it|thanks for (your help|that|everything)|ta|that's very kind|you've been a great help|I can't thank you enough|couldn't have done it without you|thanks a million)
affirm: |
  <yes_word>
  <yes_phrase>
  [(oh|um|well|hmm|ah)] <yes_word>(,|,||.|!) (<yes_phrase>|<yes_phrase>|<yes_word>|please)
  <yes_phrase>(,|,|) <yes_phrase>
negate: |
  <no_word>
  <no_phrase>
  [(oh|um|well|hmm|sorry|actually)] <no_word>(,|,||.|!) (<no_phrase>|<no_phrase>|<no_word>|sorry)
  ((sorry|actually|yeah no|ok no|well|hmm|oh|wait)[,] (<no_phrase>|<no_word>)|<no_word>[,] (thanks|thank you|but thanks|thanks anyway|I'm good|I'm fine|that's all)|thanks[,] but (no|no thanks|<no_phrase>))
thank_you: "[[(ok|great|perfect|awesome|oh|cool|nice)[,]]] <thanks>"
greet: (hola|hallo|welcome|namaste|bonjour|hi|hello|hey|hiya|howdy|yo|good (morning|afternoon|evening|day)|morning|greetings|heya|hii|helo|hey hey|what's up|sup)[ (there|bot|again|everyone|friend)][[, (how are you|how's it going|anyone there|nice to meet you)]]
goodbye: "[[(ok|alright|well)[,]]] (ciao|adios|cheerio|gtg|ttyl|night|peace|I'm done|so long|bye|goodbye|bye bye|see you [(later|soon|around)]|see ya|cya|good night|take care|talk (later|soon)|gotta go|I have to go|have a (nice|good) (day|one)|catch you later|I'm off|farewell|later|that's all for today|until next time)"
