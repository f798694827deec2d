# What a word is, and which words say nothing about a question's subject.
words:
  # Words that name no subject. They do not count when a fact is chosen, and are never remembered. Those of a script
  # without spaces are cut out of running text.
  everyday:
    [a, about, am, an, and, any, anyone, are, as, at, be, been, but, by, can, could, did, do, does, for, from, get,
     getting, got, had, has, have, hello, here, hi, how, i, if, in, is, it, its, just, me, my, of, on, or, our,
     please, pls, s, should, so, some, someone, t, tell, thank, thanks, that, the, their, them, then, there, these,
     they, this, to, was, we, were, what, when, where, which, who, why, will, with, would, you, your,
     为什么, 怎么回事, 怎么办, 怎么样, 怎么, 什么, 如何, 为啥, 为何, 请问, 麻烦, 帮忙, 帮我, 谢谢, 感谢, 你好, 您好, 大佬,
     各位, 求助, 看看, 看下, 一下, 一直, 总是, 老是, 突然, 已经, 还是, 可以, 能不能, 是不是, 有没有, 应该, 需要, 这个,
     那个, 这段, 这样, 这种, 这里, 哪里, 我们, 你们, 回事, 的, 了, 吗, 呢, 吧, 啊, 呀, 哦, 嘛,
     么, 啥, 咋, 我, 你, 您, 她, 它, 这, 那, 哪, 是, 很]
  # Words that always count, even if they are, or contain, an everyday word.
  keep: [目的, 的士, 了解, 酒吧, 网吧, 贴吧, 迷你]
  # One word: a number with its points (1.2), letters with the signs of a name (C++, C#, 10+), or one symbol.
  word: '\d{1,20}+(?:(?:\.\d++)+|,\d\d?(?![\d,]))\+?|\p{Latin}#(?![a-z])|(?:[a-z]++|(?!\d{1,20}+\.\d){spaced})+(?:\+\+|\+(?!{spaced}))?|{symbol}'
  # Characters that are ignored inside a word, so that out_trade_no and outTradeNo are the same.
  joiners: _
  # An accent or a vowel sign that people leave out. The breve of й is none, nor are the vowel signs of Indic scripts.
  optionalMarks: '\p{Mn}(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Arabic}\p{Hebrew}\p{Syriac}]\p{M}{1,4})(?<!и\u0306)|\p{InSC=Nukta}'
  # Letters that people type for one another: each is read as the one after it.
  sameLetters:
    {ı: i, ø: o, ł: l, đ: d, ð: d, ħ: h, þ: th, æ: ae, œ: oe, ґ: г, "\u0901": "\u0902",
     "ٱ": "ا",
     "ى": "ي",
     "ی": "ي",
     "ک": "ك",
     "ة": "ه",
     "ہ": "ه",
     "ە": "ه",
     "ے": "ي",
     "ך": "כ",
     "ם": "מ",
     "ן": "נ",
     "ף": "פ",
     "ץ": "צ"}
  # Whether the digits of every script are read as 0 to 9.
  plainDigits: true
  # A word that holds this is an id or a hash, and is left out.
  serial: '\d{11}|\d\D+\d+\D+\d'
  # A word of up to so many characters is never taken for an id.
  longestPlain: 10
  # A longer word is always taken for an id.
  longest: 48
  # The longest error code, in bytes, that the `codePatterns` of an `expand` stage can find.
  longestCode: 100

# How a word that occurs nowhere in the pack is read as one that does.
misspellings:
  # From so many letters, one may be missing, doubled or added at the end. With 0, no word is corrected in any way.
  shortest: 5
  # From so many letters, two may be swapped.
  shortestSwapped: 4
  # From so many letters, one may be wrong.
  shortestSubstituted: 8
  # A known word of at least so many letters is found in a compound, or before an ending.
  shortestInCompound: 5
  # What people type for an accented letter, and that letter without its accent: ae for ä.
  typedOut: {ae: a, oe: o, ue: u, aa: a}
  # An article or a conjunction that is written as part of the next word.
  attached: '^(?:[وف]?(?:[بك]?ال|لل)|ו?ה|ו)'
  # The letters that must be left of a word after these two.
  shortestPlain: 3

# How what an asker turns down (“I don't want to cancel”) is told from what they ask. Each list holds expressions.
negation:
  # A place between two clauses.
  clauseBreak:
    - '(?<=[,;:!?。、\n]|\. | [-–—] )(?!(?<=no \w+(?: \w+)?,) ?(?:please|pls|thanks?|just|only)\b)'
    - '(?<= )(?=(?:but|because|since|so|and (?:i|we|not|please|do{not})|aber|sondern|pero|sino|s[oó]lo|mais|mas)\b)'
    - '(?=\b(?:instead of|rather than)\b)(?<=\b(?:want|like|need|prefer|please|(?:can|could) (?:i|you))\b[^.?!]{1,80})'
    - '(?=\bwithout (?:cancel+|clos|delet|end|remov)ing\b)'
    - '(?<=\w )(?<!\b(?:if|when|that|think|said|what|why|how|where|can|could|do|did|should|will|would|am|have|and) )(?=(?:i|we)\b)'
    - '(?<=\w )(?<!(?:{not}|\bi|\bwe|\bto) )(?=just\b|(?:how|where|when|can|could) (?:do|can|is|i|you)\b)'
    - '(?<=\p{Han})(?= \p{Han}|但是?|而是|而不是|只是|只想|只要|就想|就是想|我(?:只|就|是)?[想要])'
  # Words that turn down what their clause names.
  refuses:
    - '\b(?:do|does|did){not} (?:\w+ly |even )?(?:want|wanna|need|wish|intend|plan|mean|require|ask (?:for|to|about))\b'
    - '\b(?:would{not} (?:like|want)|(?:rather|prefer) not|prefer to not|decided (?:not to|against)|(?:want|like|need|asked) you not to)\b'
    - '\b(?:no (?:need|wish|desire|intention|plans?) (?:to|for|of)|never (?:wanted|asked|meant|said))\b'
    - '\b(?:no longer (?:want|need|wish)|do{not} think (?:i|we) (?:want|need)|changed? (?:my|our) mind about|(?:i|we) (?:will not|won{apostrophe}?t)(?! be able| get| have| receive))\b'
    - '\b(?:is|are){not} (?:necessary|needed|wanted|what (?:i|we) (?:want|need|asked|meant|am after))|^without (?=(?:cancel+|clos|delet|end|remov)ing\b)'
    - '\b(?:i|we) (?:(?:did|have){not}|never) (?=(?:cancel+|clos|delet|paus|chang|reset|request|forg[eo]t+|los[et]|unsubscrib|upgrad)\w{0,3}\b)'
    - '(?:^not|\bnot|{apostrophe}t) (?:asking|looking (?:for|to)|trying to|planning|interested in|here (?:to|for|about)|(?:talking |writing )?about)\b'
    - '\b(?:i ?{apostrophe}?m|i am|we{apostrophe}?re|we are) not (?:going to|after|(?=\w+ing\b)(?!getting|receiving|seeing|finding|being|having|understanding|hearing|feeling|recogni|doing|managing))\b'
    - '^(?:(?:and|but|so|please|pls|just) )*(?:do{not}|(?<=please )never) (?!(?:know|understand|see|have|get|remember|recall|recogni[sz]e|think|find|seem|receive|work|like|believe|forget|you|i|we|they)\b)'
    - '^no (?=\w+(?: \w+)?,? (?:(?:please|pls|thanks|thank you|needed|necessary|required|wanted)\W*$|just\b|only\b))'
    - '^(?:and |but )?not (?=(?:an?|the|my|to|for) )|^(?:instead of|rather than|never ?mind|forget about)\b'
    - '^(?:and |but )?not (?=\w+(?<!ing|ed|en|ble|sure|yet|there|here|good|happy|sent|paid|found|valid|right|correct|ok|more|cool)(?: it)?\W*$)'
    - '(?<=^(?:[我们请先暂时并也都还可但是]|现在|目前|其实|千万|根本|真的|麻烦|你们?好?|您好?|帮我){0,8})(?:不想要?|不要(?![紧钱])|不需要|不用|不必|无需|不打算|不准备|不希望|不愿意?|不考虑|没有?(?:想要?|打算|说?要)|别(?![人的处名家])|勿)'
    - '(?:而|并|(?<!是))不是(?:想要?|要|来|想?问)|^而不是|(?:就|先)?不(?:用|需要|要)了\W*$|就算了\W*$|不(?:用|需要|必)(?=.{1,2}了?\W*$)|(?<=^我们?(?:先|就|暂时)?)不(?![知会懂能小明清记认太是在见])(?=.{1,8}\W*$)'
    - '\b(?:no (?:quiero|necesito|deseo)|n[ãa]o (?:quero|preciso|desejo)|non (?:voglio|desidero)|(?:veux|souhaite|voudrais) pas|pas besoin|не (?:хочу|нуж\w+|надо))\b'
    - '\b(?:will|möchte|moechte|brauche)\b(?=.{0,60}\b(?:nicht|kein\w*)\b)|たく(?:ない|ありません)|(?:は|が)(?:不要|いりません)|(?:고 싶지|원하지) 않|필요 ?없'
  # A sign that such a clause still asks about what it names: a condition, a question, or a wish to stop.
  unless:
    - '^(?:and |but |so )?(?:if|when|what|why|how|is|are|can|do (?:i|we|you))\b|\bif (?:i|we|you)\b|\?$'
    - '\b(?:want|need) (?:my|this|that|these|your|our)\b.{0,60}\b(?:any ?more|any longer)\b|\bno longer (?:want|need|wish) (?:my|this|that|these|your|our|to (?:keep|use|be|have|receive|pay))\b'
    - '\bdid{not} (?:mean|intend) to\b|^no \w+ yet\b|^no more\b|\bnicht mehr\b|\bya no\b'
    - '如果|要是|为什么|为啥|咋|怎么|如何|能不能|能否|是否|可以|[吗么]\W*$|不想再|不想(?:要|用|继续).{0,20}了'

# How a message is cut into the questions that it holds. Each list holds expressions.
questions:
  # A place where another question may start.
  starts:
    - '(?<=[?!;。\n](?!\w{1,40}=)|[^\W\d]{2}\. |\d\. )(?<!\b(?:etc|vs|mrs?|no)\. )'
    - '(?<=[ ,])(?<!\band )(?=(?:and )?(?:also (?:how|what|where|when|why|can|could|is|do|i|my|please)|i also|by the way|btw|additionally|as well as|plus (?:i|my|how|can))\b)'
    - '(?<=, ?)(?=(?:also|plus|how|what|where|when|why|can|could|i (?:want|need))\b)'
    - '(?<=, )(?=\w+(?<!ed|ing) (?:my|our)\b)|(?<=\b(?:my|the|an?) \w+ )(?=(?:how (?:do|can) i|where is|when will)\b)'
    - '(?<=[ ,])(?=(?:and|&|\+) (?:then |to )?(?:(?:also|how|what|where|when|why|who|can|could|is|are|do|does|i|my|please)|\w+ (?:my|me|the|an?|our))\b)'
    - '(?<=\p{Han}[, ])(?=另外)|(?<=\p{Han}[, ]?)(?=此外|顺便|再问|还想|以及|并且|同时|和(?:怎么|如何))|(?<=\p{Han}[, ])(?=还要)|(?<=\p{Han}[, ])(?=还有|\p{Han}{0,12}(?:怎么|如何|什么|多久|多少|哪|吗))'
    - '(?<=[ ,])(?=(?:außerdem|ausserdem|und (?:wie|wo|wann|was)|además|y ¿?(?:c[oó]mo|d[oó]nde|cu[aá]ndo)|et (?:comment|où|quand))\b)'
  # The start of a part that announces a further question.
  adds:
    - '^(?:oh,? )?(?:and )?(?:(?:i )?also|plus|by the way|btw|additionally|as well as|separately|second(?:ly| question)|another (?:question|thing)|one more (?:question|thing))\b'
    - '^and (?=(?:how|what|where|when|who|can|could)\b(?!.{0,40}\b(?:it|them|one|that)\b))'
    - '^(?:另外|此外|顺便问?|再问|还想问?|还有(?:一?个问题)?|以及|第二个?问题)|^(?:ausserdem|además)\b'
  # A sign that a part can stand alone: it asks, or is a whole sentence. Two parts must
  # both have one, or neither, unless a word from `adds` stands between them.
  requests:
    - '\?|\b(?:how|what|where|when|why|who|which|please|want|need|would like|(?:can|could|do) (?:i|you)|(?:is|are) there)\b'
    - '怎么|如何|什么|为啥|咋|多久|多少|哪|吗|能不能|能否|是否|我想|我要|帮我|(?<![申邀聘])请(?!求)'
    - '(?:^\W*|: )(?:and )?(?:then |to )?(?!(?:and|i|we|it|is|was|on|in|at|for|with|from|to|but|so|now)\b)\w+(?<!ed|ing) (?:my|me|the|an?|our)\b'
    - '[.。!] ?$|^\W*(?:and )?(?:i|my)(?: [^\s.,]+){2,4}\W*$|^(?:并|还要)'
  # A sign that a part goes on about the one before it.
  refersBack:
    - '^(?:(?!\bmy\b).){0,40}?\b(?:it|its|this|that|these|those|them|they|one|so|instead|again|still|now)\b|^\W*(?:but|or|if|because|then)\b'
    - '它|这|那|该|还是|但|可是|所以|然后|结果|否则|不然'
  # A sign that a part needs the next one to be complete.
  unfinished:
    - '\b(?:between|both)\b[^?.!]*$|^\W*(?:if|when (?:i|we|my)|after|before|since|because)\b[^?.!]*$'
    - '(?:如果|要是|因为)[^?。!]*$|(?:时|时候|后)[, ]*$'

# How well a fact fits a question: the share of the question's weight that the fact's text and `asks` cover.
relevance:
  # The weight of a word: as much as two characters and their pair.
  word: 2.5
  # The weight of a character of a script without spaces.
  character: 1.0
  # The weight of two such characters side by side.
  characterPair: 0.6
  # The weight of a shared token from synonyms.yaml.
  synonym: 1.0
  # The weight of a word's first letters.
  stem: 0.5
  # How many first letters those are.
  stemLengths: [4, 5]
  # The most that a word weighs when no fact has it. Such words are often only names of the asker's tools.
  unknown: 1.0
  # At 0.25, a fact that has a word once covers 0.8 of its weight, and 0.94 if it has it four times.
  saturation: 0.25
  # About the weight of one plain question.
  core: 12.0
  # How much counts of what a question has beyond `core`, which is mostly its asker's circumstances.
  context: 0.35
  # A further fact is given only if its relevance is this near to the best one's.
  close: 0.8
  # How many facts come first for their error codes alone, however well the others fit.
  mostByCode: 0
  # What a fact gains when the question, as a whole, is just like its text and `asks`.
  likeness: 1.4
  # In that comparison, how rare a word is taken to be when no fact has it.
  unknownRarity: 3
  # What a fact gains when the question has one of its `codes`.
  code: 0.45
  # What a fact gains when the question states something that it `appliesTo`.
  calledFor: 0.1
  # What a fact loses when the topic leads to it only through another fact.
  linked: 0.25
  # The share of a fact's text that must be new to someone who quoted its code. With less, it only repeats the error.
  leastNew: 0.3
  # How much the fit of an intent's `unanswered` question counts, beside a fact's.
  unanswered: 1.15
  # The relevance at which a fact is as likely to answer as no fact is.
  noFact: 0.6
  # How fast a fact's chance rises with its relevance.
  sharpness: 9

# Which facts a clarifying question offers.
offers:
  # The facts of so many of the best intents are weighed. With 0, whole topics are offered.
  topics: 3
  # An offer has at least this share of the best one's chance.
  close: 0.02
  # A part of a message is a question of its own when one fact has more than this chance of answering it.
  separateQuestion: 0.5

# A message made of these phrases alone gets the pack's short reply. It needs a greeting or thanks among them.
smallTalk:
  greeting:
    [hi, hii, hiya, hello, helo, hallo, hey, heya, howdy, yo, greetings, good morning, good afternoon, good evening,
     good day, morning, evening, how are you, how are you doing, anyone there, is anyone there, are you there, 👋,
     你好, 您好, 你们好, 大家好, 哈喽, 哈罗, 嗨, 在吗, 在不在, 在么, 在嘛, 有人吗, 有人在吗, 早上好, 上午好, 中午好, 下午好,
     晚上好, 早安, 早, hola, buenas, buenos días, buenas tardes, buenas noches, bonjour, bonsoir, salut, guten tag,
     guten morgen, guten abend, moin, servus, ciao, salve, buongiorno, buonasera, olá, oi, bom dia, boa tarde, boa noite,
     hoi, goedemorgen, hej, hei, cześć, dzień dobry, merhaba, selam, привет, здравствуйте, добрый день, مرحبا,
     السلام عليكم, שלום, नमस्ते, こんにちは, こんばんは, おはよう, おはようございます, 안녕, 안녕하세요, xin chào, halo, สวัสดี]
  thanks:
    [thanks, thank you, thank u, thx, ty, tysm, cheers, many thanks, much appreciated, appreciate it, i appreciate it,
     that helps, that helped, bye, goodbye, 🙏, 👍,
     谢谢, 多谢, 感谢, 谢了, 谢啦, 辛苦了, 明白了, 知道了, 懂了, 再见, 拜拜, gracias, muchas gracias, merci, merci beaucoup,
     danke, danke schön, vielen dank, grazie, grazie mille, obrigado, obrigada, bedankt, dank je, tack, takk, dziękuję,
     teşekkürler, teşekkür ederim, спасибо, شكرا, תודה, धन्यवाद, शुक्रिया, ありがとう, ありがとうございます,
     ありがとうございました, 감사합니다, 고맙습니다, cảm ơn, terima kasih, ขอบคุณ]
  padding:
    [there, all, everyone, team, guys, folks, bot, again, today, so much, very much, a lot, a ton, a million, and, oh,
     ok, okay, great, perfect, awesome, cool, nice, got it, for your help, for the help, for that, for the info,
     that's all, that worked, have a nice day, have a good day, 😊, 🙂, 😀, ❤,
     好的, 好, 嗯, 哦, 啊, 呀, 哈, 啦, 了, 你, 您, 你们, 亲, 客服, 老师, 大佬, 非常, 太, 十分, 收到, 解决了, 请问, 的帮助,
     ครับ, ค่ะ]

# Which language a reply is in, where a pack has `translations`. Each word counts for the language whose texts have it.
replies:
  # Words that people say, and error messages seldom do.
  spoken:
    [i, my, me, we, our, how, why, what, where, says, saying, getting, gives, shows, fails, keeps, mean, anyone,
     我, 吗, 呢, 怎, 啥, 咋, 啊, 吧, 呀, 了, 报]
  # What one of those counts for. Any other word counts for 1.
  spokenWeight: 50
  # What a character of a script without spaces counts for. People who write in one quote English errors at length.
  characterWeight: 3
  # How much a word counts that no text has, for the languages written in its script.
  unknownWeight: 0.5
  # A word counts for each language that uses it more than this share as often as the one that uses it most.
  shared: 0.5

# How intents are ranked. The `settings` of a `classify` stage come before these.
routing:
  # The score of “none of these”. Raising it lowers every confidence.
  noneLogit: 1.0
  # What out of scope gains when nothing in the question speaks for the best intent.
  doubtLogit: 6.0
  # The share of the question that must speak for the best intent before that gain is gone.
  fullSupport: 0.65
  # Below this confidence, a question that points at a pasted log is routed by the log's error.
  vagueConfidence: 0.5
  # A keyword at least this heavy counts even inside a pasted log.
  overrideWeight: 5.0
  # How many intents are ranked.
  candidates: 5
  # A term with fewer characters would match too much, and is not remembered.
  shortestTerm: 2
  # A longer run of a script without spaces is remembered as pairs of characters.
  longestUnspacedTerm: 3
  # A number with fewer digits is not remembered.
  shortestCode: 3
  # A number with more digits is not remembered.
  longestCode: 6

# What `rulebound fit` gives weights to. Run it again after a change here.
features:
  # Two neighbouring characters that match this may form a word.
  paired: '{unspaced}'
  # Characters that stand between such words, and are not shown as part of one.
  particles: 的了吗呢吧啊呀是はがをにの은는을를
  # A word with at least so many letters is also known by its parts, which are listed next.
  shortest: 3
  # How many first letters of a word make a part.
  beginnings: [2, 3, 4, 5]
  # How many letters from anywhere in a word make a part.
  inner: [3]
  # How many last letters of a word make a part.
  endings: [2]

# How a question is told from a log that was pasted with it. Expressions see the text in lower case.
logs:
  # Words that, like the everyday ones, name no subject beside a log: “please check this error”.
  vague:
    [above, after, again, all, below, cause, check, error, errors, exception, explain, fix, following, full,
     happened, help, idea, ideas, issue, keep, log, logs, look, mean, means, no, not, out, output, problem, see,
     seeing, stack, take, trace, up, went, wrong,
     老师, 今天, 昨天, 现在, 如下, 下面, 以下, 上面, 以上, 日志, 堆栈, 报错, 错误, 异常, 出错, 问题, 原因, 意思,
     情况, 解决, 处理, 排查, 分析, 导致, 出现, 遇到, 提示, 完整, 信息, 他, 在, 和, 与, 把, 被, 给,
     就, 都, 也, 还, 又, 请, 帮, 看]
  # No text of up to so many characters is taken apart.
  shortest: 100
  # A text with data but no record of a log is taken apart only when it has more characters.
  shortestPayload: 140
  # A question and its log's errors are also read as one text, if that has at most so many characters.
  together: 400
  # The characters that a person types in one go.
  line: 160
  # The characters of a question and the one error that it quotes.
  message: 400
  # Lines are alike when they share so many first characters, numbers aside.
  opening: 12
  # So many lines that are alike were written by a program.
  alike: 3
  # A long line with a larger share of symbols is data.
  symbolShare: 0.1
  # The characters that must be left, without vague words, for a line to name a subject.
  shortestSubject: 2
  # A line of data with so many words, just before or after a log, is the question.
  quotedWords: 7
  # How many of a log's errors are read: half from its start, and half from its end.
  mostFaults: 8
  # How many fields of a payload make one error: its code, and those after it that may hold its message.
  errorFields: 3
  # A fact's code of at least so many characters is found in a log of any shape. With 0, none is.
  shortestKnown: 5
  # How a line starts in which a fact's code is not taken for an error.
  quiet: '(?!.{0,400}(?:err|fail|exception|失败|错误|异常))(?:.{0,60}?\b(?:info|inf|debug|dbg|trace|notice)\b|[vdi]/|[<>] )'
  # A line before and after pasted text, as in Markdown.
  fence: '```\w*$'
  # How a line of a log or a stack trace starts.
  record:
    - '(?![a-z]{2,} )[ -~]{0,40}?(?<![a-z] |\d){clock}|{stamp}|[a-z]{3} +\d+ {clock}'
    - '(?:[\w.-]{1,30} +\| +)|\[ ?{level}|(?:{level}|fail|crit):(?:[\w.]+:| [\w.]+\[\d)|(?:debug|info|warn)\b[ :]+\S*[\[.:=]|(?:\w+=\S+ ){0,3}level='
    - '{unmistakable}|(?:[a-z0-9_$]+[.\\])+[a-z0-9_$]*(?:exception|error): '
    - '{trace}|at \S+:\d|file ".*line \d|caused by:|#\d+ \S*[/\\{]|\.\.\. ?\d+ |goroutine \d|stack ?trace:|fatal error: '
    - '[vdiwe]/\S+ ?[:(]|\d+\.\d+\.\d+\.\d+ |[<>] (?:http/|get /|post /)|(?:--> |thrown in )?{place}(?![^ -~]| [^ -~])'
  # The start of a record in the middle of a line, where pasting lost the line break.
  glued:
    - '(?=[(\[{])(?<=^[^"{(\[\d]{2,160})(?:\(\d+, )?\[?\{["''](?=.{60})'
    - '(?<![\d\[="]){stamp}(?= {0,3}(?:[\[|]|{level}))(?: {0,3}\[{level})?|\[{level}|(?<![a-z]){trace}'
    - '(?<=[^ -~][:,]? ?|\w |[.?!:] )(?<!{clock} ){unmistakable}|```'
    - '(?<=^[^"{\[]{0,160}[^ -~][:,]? ?){place}'
    - '(?<=^[^"{\[]{0,160}(?:[^ -~][:,]? ?|[a-z]{2}[.?!:]? ))(?=\[|[-/.\d t]{6,11}\d\d:\d\d:\d\d[.,]\d{3})(?:{stamp}|\d\d-\d\d {clock})(?<!{clock}.{0,160}{clock}\]?)'
  # The end of a record, after which a person may have typed on.
  recordEnd: '(?:=[!-~]*|[\]}>)]|\d more)(?= |[^ -~]|$)'
  # What is cut from an error: the time, level, thread and logger before it, and the tags and ids within it.
  preamble:
    - '^(?:[\w.-]{1,30} +\| +)?(?:[ -~]{0,40}?{clock}\S*(?: {level}/\S+)?|{place}\]?|{level}:[\w.]+:|{level}|\[(?!cdata|\w*(?:code|msg|message)\])[ -z]{0,80}?\]|\d+(?:#\d+)?[ :](?=.{0,80}[a-z].{8})|#\d+\]|[\s:|-]|caused by|(?:[\w$]+\.)+[\w$]+(?= +[-:] ))+'
    - '</\w+>|!\[cdata|\b\w{0,20}id=[\w-]+|https?://[!#-~]+|(?:\bin )?{place}|\b\d+(?:\.\d+){3}\b'
    - '\b(?:[a-z_][a-z0-9_$]*[.\\]){1,12}(?=\w*(?:exception|error)\b)'
    - '\\?["''\[]\w{1,30}\\?["''\]]{1,2} ?(?::|=>)|\b(?:level|time|svc)=\S+|\b(?:msg|message|err_?msg|error|err)[=:]|\b(?:string|int)\(\d+\)|\b\d{11,}\b'
    - '\buncaught(?: \(in promise\))?|\b(?:php )?fatal error:|\bphp message:|\*\d+ fastcgi sent in stderr:| while \w+ing [\w ]{0,30}upstream.*|\bhttp(?:responsebody|request\[.*)'
  # The start of a line that only names a place in code, and so reports no error.
  frame: 'at |file "|#\d+ |thrown in '
  # The start of the line that follows a thrown exception.
  afterThrown: 'at '
  # The full name of a thrown exception.
  thrown: '(?a)(?<![\w.$])(?:[\w$]+\.)+[\w$]*(?:exception|error)\b'
  # The start of a line that gives an exception and its message.
  raised: '(?a)[\w.$]*(?:error|exception): '
  # One character that may differ between lines that are alike.
  varying: '[0-9a-f]'
  # How a line of a payload or a header starts.
  data:
    - '(?![a-z]+ [a-z]+ [a-z]+ |.{0,12}{unspaced}{5})(?:[^=]{0,80}=[^=]{1,80}=|[ -~]{0,40}(?:\| | @ |::|\./|\w/\w+/|\w\.\w+\.\w+))'
    - '[\[\]{}<>"(*$+~`#]|[\w.$-]+(?<![^ -~])(?: ?=|: | : )|(?:get|post|put|delete) (?:/|http)|http/|【[^】]{1,12}】:'
    - '(?:array|object|string|int)(?:\(\d|$)|exit (?:status|code) \d|\W+$|--|[\w$]+(?<![^ -~])\.[\w.$]+ ?[(\[][ -~]*$'
    - '(?![a-z]+ [a-z]+ [a-z]+ )(?:[ -~]{0,80}?{place}|[ -~]{0,80}?\b[0-9a-f]{8}-[0-9a-f]{4}-)[ -~]*$'
    - '(?:[\w$]+[.\\])+[\w$]*(?:exception|error)\b|\w+\[\{'
  # How such a line ends, even if it holds a question.
  dataEnd: '(?:",|[}>;])$'
  # The start of JSON or XML in the middle of a long line.
  blob: '\[?\{ ?\\?["'']|<[a-z?!]'
  # One character that data has more of than prose.
  symbol: '[\[\]{}<>"=/\\|;$\d]'
  # What stands between two entries of a payload.
  betweenFields: '[\]}] ?, ?[\[{]|(?<=>)(?=<[a-z])'
  # A field with an error's code, whose message is in the next fields.
  codeField: '["<\[''].{0,20}(?:code|(?:message|msg)["''\]]* ?(?:=>|:)$)'
  # A sign that a line reports an error.
  fault:
    - 'err(?:or|_?code|_?msg|no)|\berr\b|exception|fail|fatal|severe|panic|invalid|illegal|denied|refused|mismatch|unauthori|forbidden|timed out'
    - '错误|失败|异常|无效|非法|不正确|不匹配|不存在|不足|超时'
    - '^[ef](?:\d{4} |/)|(?<=\d +)[ef] \S+ ?:'
    - '(?:message|msg|reason|code)(?=\\?["''\]]{0,2} ?[:=>])(?<!\b(?:info|debug|trace|notice)\b.{0,200}|"level": ?[1-3]0.{0,200})'
  # A sign that an error with no words still says something.
  errorNumber: '\d{3}'
  # A weaker sign, for a log in which no line has the first.
  suspect: 'warn|"(?:code|message|msg)"|(?:status|http)[^\p{L}\p{N}_]{1,3}[45]\d\d(?!{spaced})'
  # A sign that a person wrote a line.
  asks: '\?(?!{letter}|=)|怎[么样办]|如何|什么|为啥|为何|咋|请问|吗|呢|哪|多久|多少|能不能|是不是|帮我|求助|(?<!{spaced})(?:how|why|what|where|which|i|my|we|our)(?!{spaced})(?![-/=.:]\S)|^(?:is|are|can|do|does) '
  # A sign in the question that the log's errors should be read too. With `\S`, they always are.
  points: '\S'
  # The end of a question that leaves it to the log to say what went wrong: “it throws an exception”.
  announces: '(?:[报出]了?个?错|[抛报出][出现了个]{0,2}异常|(?<!{spaced})(?:an|this|following) (?:error|exception))[了啦]?(?:,?如下)?[^\p{L}\p{N}_]{0,3}$'
  # The start of a question that was typed straight after an error.
  opens: '(?<= )(?:how|why|what|where|which|i|my|we|our|(?:is|are|can|do|does) (?:i|we|it|there|my|you)) '
  # The same, in a script without spaces.
  clause: '(?<=[ 。])[!-~]{0,40}{unspaced}'
  # A sign that such a clause is speech, and not the rest of the error.
  spoken: '[了啊吧呀我你想没咋啥]'

# Named pieces of the expressions below, each used as {name}. A part may use those before it.
parts:
  # One character of a script that is read character by character, not word by word.
  unspaced: '(?=[\p{L}\p{M}])[\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]'
  # One character of a word.
  letter: '[\p{L}\p{M}\p{N}_]'
  # The same, in a script that is read word by word.
  spaced: '(?!{unspaced}){letter}'
  # A symbol that says as much as a word: an emoji, a flag, a currency or per cent.
  symbol: '\$(?=\d)|(?![$©®])[\p{Extended_Pictographic}\p{Sc}%]|\p{Regional_Indicator}{2}'
  # What people type for an apostrophe. Normalising turns ´ into a space and an accent.
  apostrophe: '[''’‘`]| \u0301'
  # The ending of “do not”, “don't” and “dont”.
  not: ' not|n{apostrophe}?t'
  # The level of a record in a log.
  level: '(?:trace|debug|info|notice|warn|warning|error|severe|fatal)\b'
  # A time of day.
  clock: '\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:z|[+-]\d\d:?\d\d)?'
  # The date and time of a record.
  stamp: '\[?(?:\d{2,4}[-/.](?:\d\d|[a-z]{3})[-/.]\d{2,4}[ t:])?{clock}\]?'
  # A file and a line in it.
  place: '(?<![\w./\\-])(?:[a-z]:)?[a-z0-9_./\\@-]{1,200}\.[a-z]{1,5}(?::| on line |\()\d+'
  # The start of a line of a stack trace.
  trace: 'at [\w$<>/]{1,80}\.[\w.$<>/]{1,200} ?\(|traceback \(most|exception in thread'
  # The start of a record that no person would type.
  unmistakable: 'time="?\d{4}|[iwef]\d{4} {clock}|{level}:[a-z][a-z0-9_.]*:|[a-z][a-z0-9_.-]{0,30}[-_]\d +\| |panic: |php fatal error: |\* +trying \d|array(?:\(\d+\) \{)?$'
