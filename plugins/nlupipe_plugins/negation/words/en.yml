# How English refuses, denies and corrects. shared/wordings.py describes the notation.

# A text with no cue has nothing negated or corrected.
negator: no|not|nope|never|neither|nor|(do|does|did|ca|wo|is|was|are|were|has|have|had|[cw]ould|should|must|need|ai)n't|cannot
cue: |
  <negator>|without|w/o|except|excluding|minus|instead|rather|than|opposed|apart|aside|nevermind|but
  er|uh|say|avoid|refrain|hold|skip|leave|forget|sorry|wait|meant?|actually|oops|whoops|make|scratch|strike|correction|bad|mistake|should|change|thoughts?

# Requests. A refusal starts a clause, after any fillers, and runs to the clause's end.
filler: |
  please|pls|plz|kindly|just|no|nope|nah|wait|stop|hang on|hold on|actually|sorry|ok|okay|oh|um|uh|hmm|well|so|now|and|but|also|then
  hi|hello|hey|yes|yeah|thanks|thank you|listen|look|really|definitely|whatever you do|for now|after all|on second thoughts?
  i('ve| have)? changed my mind|i said|i think|i guess|never mind|like
dont: don't|do not|do n't
subject: (i|we)( really| just| actually| still| definitely)?
want: want|need|wish|require
refused_action: |
  <subject> (<dont>|no longer|didn't|did not|never)( really| actually| even| think i)? (<want>|wanted|intend|plan|mean|meant|ask|asked|tell|told|say|said)( for)?( you| u)? to
  <subject> (<dont>|no longer) wanna
  (i|we)('d| would) (rather|prefer|sooner|like)( that|( it)? if)?( you)?( to)? (not|didn't|did not|don't)( to)?
  (i|we) (prefer|decided|have decided|told you|asked you|want you|need you) (not to|to not)|i've decided not to
  (i|we) (wouldn't|would not) (like|want)( you)? to|i'd not like to|i refuse to
  (i'm|i am|we're|we are) (not|no longer) (going|ready|looking|trying|planning|asking|willing)( you)? to
  (i'm|i am|we're|we are) (not|no longer) interested in(?= \w+ing\b)
  (there's |there is )?no (need|reason)( for you)? to|i have no (wish|desire|plans?|need) to|i have no intention (of|to)|you (<dont>|no longer) (need|have) to|you (needn't|need not)
  you (must|should|may|shall|better|had better) (not|never)|you are not to|you (mustn't|shouldn't)|(let's|let us|better|best) not( to)?
  (can|could|would|will) (you|u|we)( please)? not|(make sure|be sure|try|remember|be careful)( that)?( you)? (not to|to not|<dont>)
  under no circumstances?|on no account|refrain from|hold off( on)?|(?<=please\s)not(?! <link>\b)
  (<dont>|never)(?! (<want>|<statement>)\b)( you dare| ever| bother( to)?)?|<dont> (<want>)( you)? to
refused_thing: |
  (<subject> )?(<dont>|no longer)( really| actually| even| think i)? (<want>)|(i|we) (won't|will not) (need|be needing)
  ((i'm|i am|we're|we are) )?(not|no longer) (interested in|looking for)|no need for|no more|i (didn't|did not|never) ask(ed)? for
# To refuse one of these actions is to refuse the thing.
receiving: (receive|get|keep|have|see|hear)|(send|show|give|e?mail|text|call|contact|notify) (me|us)
# After a bare "don't" or "never", these report a fact or ask for the opposite.
statement: |
  forget|fail|hesitate|let me forget|mind|worry|wait|know|think|understand|get|have|see|remember|recall|recogni[sz]e|like|care|feel|seem|believe|work|suppose
  (you(?! dare)|i|we|they)|be|been|got|had|heard|saw|seen|made|came|sent|paid|\w{2,}[^e]ed|\w+[^su]s
clause_end: |
  but|because|since|cause|instead|please|(can|could) (i|you)|(and )?(i|we) (just )?(want|need) to|(just|only)(?! yet| now)|(i|we)('d|'ll| would| will)? (just |only )?(want|need|like|rather)
# "Don't" also starts one after a word that cannot be its subject, unless it has a capital, as in a song's title.
clause_start: |
  but|and|so
  (?<=[^\Ws]\s)(?<!\bi\s)(?<!ou\s)(?<!\bu\s)(?<!\bwe\s)(?<!ey\s)(?<!why\s)(?<!who\s)(?<!that\s)(?<!ich\s)(?<!ese\s)(?<!ple\s)(?<!ly\s)(?<!ill\s)(?<!ust\s)(?<!so\s)(?-i:(?=d))<dont>
# At the end of a message, these take back all of it.
retraction: <dont>( do (it|that|so)| bother)?|never\s*mind|forget (it|that)|scratch that|leave it
# What an intent's examples say if it ends or removes something, so that "I don't want it" may mean that intent.
undoing: |
  cancel\w*|stop|end|quit|terminate|close|delete|remove|drop|rid|unsubscribe|opt out|off|disable|deactivate|mute|return|refund|undo|revoke|revers\w+|revert|erase|clear|block\w*|freeze|frozen|pause|halt|lost|stolen|decline|reject|deny|skip
# A request that starts with one of these is the opposite of an intent whose examples never undo anything.
opposite: cancel|unsubscribe|undo|deactivate|disable|opt( me)? out|stop|delete|remove|terminate|revoke
opposite_prefix: un|de|dis
asks_for: (can|could|would|will) (you|i)|(i|we)('d| would)? (want|need|like|wish)( you)? to|how (do|can) i|help me
# A clause with one of these is a request of its own, even if it is about the same thing as a refusal.
asks_anew: how|what|why|when|where|which|who|instead
# To refuse just this is to say no.
nothing_named: (do|want) (it|that|this|so)|it|that|this|to|bother|go ahead|proceed|continue|either( of (them|those))?
plain_no: no|nope|nah|no way|no thanks?( you)?|not (now|really|today|yet|at all)|never

# Values. A denial or a repair stands just before a value, with at most some links between them.
link: the|a|an|any|some|my|our|that|this|to|from|at|on|in|for|with|by|of|into|via|using|it's|it is|one
denial: |
  not|neither|nor|without|w/o|except|excluding|minus|instead of|rather than|other than|(apart|aside) from|as opposed to|in place of
  (anything|anywhere|anyone|any \w+|everything|all) but|hold the|leave (out|off)|skip the|(can't|cannot) (do|make)
# Before a plain word this denies it, as in "no onions". Before a name or a number it corrects.
bare_no: "no"
# After these, a denial is part of a statement or a suggestion.
states: |
  (?<!it\s)(is|was)|are|were|am|i'm|we're|they're|there's|do|does|did|can|could|will|would|have|has|had|got|why|if|or|still
  (remind|tell|told|ask|asked) \w+|try|remember
repair: |
  no\s*[,.!-]+|nope|no no|wait|sorry|oops|whoops|er,|uh,|(?<!and\s)actually|(or )?rather|i meant?( to say)?|let's say|correction|my (bad|mistake)|(scratch|strike) that
  make (that|it)|that should be|change (that|it) to|on second thoughts?
also: too|also|as well
and: or|and|nor|&|/
