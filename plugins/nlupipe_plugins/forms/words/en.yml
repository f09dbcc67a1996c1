# Words of English replies that name nothing. shared/wordings.py describes the notation.
small_talk: |
  yes|yeah|yep|yup|sure|ok|okay|fine|no|nope|nah|not|never|none|nothing|neither|either|any|anything|anywhere
  whatever|whichever|dunno|idk|maybe|perhaps|later|wait|what|why|who|where|when|which|how|huh|hmm|sorry|pardon|please
  help|stop|cancel|quit|exit|abort|skip|back|undo|restart|start|menu|agent|human|thanks|thank|thx|cheers|hi|hello|hey
  bye|goodbye|good|great|awesome|cool|perfect|excellent|right|correct|wrong|lol|nevermind
