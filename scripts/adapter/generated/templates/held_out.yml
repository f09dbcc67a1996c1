# Frames for the dev split alone. They replace the rules of the same names, so that it measures unseen wordings.
refusal: |
  (I really <dont> want you to|you <dont> get to|I have no wish to|I'm asking you not to|it's not necessary to|we'd better not|kindly do not|I do not authorise you to|just <dont>) {negated: <order>}
  (<dont>|please <dont>) {negated: <order>}
  (I'm against|I'm not keen on|<dont> even think about|there's no sense in) {negated: <ordering>}
harmless: |
  (I'm not in a hurry, but|why wouldn't you|no doubt you can|I haven't done this before, but I'd like to|<dont> be shy,|it can't be hard to|not a big deal, just) <order>
  <asked>, (I won't be home|it's not urgent|nothing else)
complaint: |
  (I've tried and can't|it's not possible to|the website won't|nobody could|why couldn't I|I never manage to) <order>
  <trouble>
repair: (no hang on,|whoops,|sorry no,|wait, make it|ah no, I mean|or actually|my mistake,|no, rather|pardon,|no, wait,)
yes_phrase: (that'd be lovely|no reason not to|please go on|you have it right|nothing wrong with that|happy with that|not a bad idea)
no_phrase: (that's not accurate|I'm not keen|not a chance|that is off|I didn't say that|rather not|not what I need)
