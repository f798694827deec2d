# How a knowledge pack of format 1 reads text. Frozen: released packs decide by these values, so they never change.
# A key that is added later gets the value here that leaves every decision as it was. format-2.yaml explains each key.

words:
  everyday:
    [a, about, above, after, again, all, am, an, and, any, anyone, are, as, at, be, been, below, but, by, can,
     cause, check, could, did, do, does, error, errors, exception, explain, fix, following, for, from, full, get,
     getting, got, had, happened, has, have, hello, help, here, hi, how, i, idea, ideas, if, in, is, issue, it, its,
     just, keep, log, logs, look, me, mean, means, my, no, not, of, on, or, our, out, output, please, pls, problem,
     s, see, seeing, should, so, some, someone, stack, t, take, tell, thank, thanks, that, the, their, them, then,
     there, these, they, this, to, trace, up, us, was, we, went, were, what, when, where, which, who, why, will,
     with, would, wrong, you, your,
     为什么, 怎么回事, 怎么办, 怎么样, 怎么, 什么, 如何, 为啥, 为何, 请问, 麻烦, 帮忙, 帮我, 谢谢, 感谢, 你好, 您好, 大佬,
     各位, 老师, 求助, 看看, 看下, 一下, 一直, 总是, 老是, 突然, 今天, 昨天, 现在, 已经, 还是, 可以, 能不能, 是不是,
     有没有, 应该, 需要, 这个, 那个, 这段, 这样, 这种, 这里, 哪里, 我们, 你们, 如下, 下面, 以下, 上面, 以上, 日志,
     堆栈, 报错, 错误, 异常, 出错, 问题, 原因, 意思, 情况, 回事, 解决, 处理, 排查, 分析, 导致, 出现, 遇到, 提示,
     完整, 信息, 的, 了, 吗, 呢, 吧, 啊, 呀, 哦, 嘛, 么, 啥, 咋, 我, 你, 您, 他,
     她, 它, 这, 那, 哪, 是, 在, 和, 与, 把, 被, 给, 就, 都, 也, 还, 又, 很,
     请, 帮, 看]
  keep: []
  word: '(?:[a-z0-9]++|(?!{unspaced}){letter})+'
  joiners: _
  optionalMarks: '(?!)'
  sameLetters: {}
  plainDigits: false
  serial: '\d{11}|\d\D+\d+\D+\d'
  longestPlain: 10
  longest: 48
  longestCode: 100

misspellings:
  shortest: 0
  shortestSubstituted: 8
  shortestInCompound: 5
  typedOut: {}
  shortestSwapped: 4
  attached: '(?!)'
  shortestPlain: 3

negation: {clauseBreak: [], refuses: [], unless: []}

questions: {starts: [], adds: [], requests: [], refersBack: [], unfinished: []}

relevance:
  word: 2.5
  character: 1.0
  characterPair: 0.6
  synonym: 1.0
  stem: 0.5
  stemLengths: [4, 5]
  unknown: 1.0
  saturation: 0.25
  core: 12.0
  context: 0.35
  close: 0.8
  mostByCode: 2
  likeness: 0
  unknownRarity: 3
  code: 0
  calledFor: 0
  linked: 0
  leastNew: 0
  unanswered: 1
  noFact: 0.42
  sharpness: 7.5

offers:
  topics: 0
  close: 0.02
  separateQuestion: 1

smallTalk:
  greeting: []
  thanks: []
  padding: []

replies:
  spoken: []
  spokenWeight: 50
  characterWeight: 3
  unknownWeight: 0.5
  shared: 0.5

routing:
  noneLogit: 1.0
  doubtLogit: 6.0
  fullSupport: 0.65
  vagueConfidence: 0.3
  overrideWeight: 5.0
  candidates: 5
  shortestTerm: 2
  longestUnspacedTerm: 3
  shortestCode: 3
  longestCode: 6

features:
  paired: '[\u0e00-\U0010ffff]'
  particles: 的了吗呢吧啊呀是
  shortest: 3
  beginnings: [2, 3, 4, 5]
  inner: [3]
  endings: [2]

logs:
  vague: []
  shortest: 160
  shortestPayload: 400
  together: 0
  shortestKnown: 0
  quiet: '(?!)'
  errorNumber: '(?!)'
  fence: '(?!)'
  line: 160
  message: 400
  opening: 12
  alike: 3
  symbolShare: 0.1
  shortestSubject: 2
  quotedWords: 7
  mostFaults: 8
  errorFields: 3
  record: '(?a){stamp}|\[ ?{level}|(?:debug|info|warn)\b[ :]+\S*[\[.:=]|{trace}|at \S+:\d|file ".*line \d|caused by:|#\d+ \S*[/\\]|\.\.\. ?\d+ |[vdiwe]/\S+ ?[:(]|[a-z]{3} +\d+ {clock}|\d+\.\d+\.\d+\.\d+ '
  glued: '(?a){stamp}(?= {0,3}(?:[\[|]|{level}))(?: {0,3}\[{level})?|\[{level}|{trace}'
  recordEnd: '(?:=[!-~]*|[\]}>)]|\d more)(?= |[^ -~]|$)'
  preamble: '(?a)^(?:{stamp}|{level}|\[(?!cdata)[ -z]{0,80}?\]|\d+ |[\s:|-]|caused by|(?:[\w$]+\.)+[\w$]+(?= +[-:] ))+|</\w+>|!\[cdata|\b\w{0,20}id=[\w-]+'
  frame: 'at |file "'
  afterThrown: 'at '
  thrown: '(?a)(?<![\w.$])(?:[\w$]+\.)+[\w$]*(?:exception|error)\b'
  raised: '(?a)[\w.$]*(?:error|exception): '
  varying: '[0-9a-f]'
  data: '(?a)[\[\]{}<>"]|[\w.$-]+(?: ?=|: )|(?:get|post|put|delete) (?:/|http)|http/'
  dataEnd: '(?:",|[}>;])$'
  blob: '\[?\{ ?\\?["'']|<[a-z?!]'
  symbol: '[\[\]{}<>"=/\\|;$\d]'
  betweenFields: '[\]}] ?, ?[\[{]|(?<=>)(?=<[a-z])'
  codeField: '["<].*code'
  fault: 'err(?:or|_?code|_?msg)|exception|fail|fatal|panic|invalid|illegal|denied|refused|mismatch|unauthori|forbidden|timed out|错误|失败|异常|无效|非法|不正确|不匹配|不存在|不足|超时'
  suspect: 'warn|"(?:code|message|msg)"|(?:status|http)[^\p{L}\p{N}_]{1,3}[45]\d\d(?!{letter})'
  asks: '\?(?!{letter}|=)|怎[么样办]|如何|什么|为啥|为何|咋|请问|吗|呢|哪|多久|多少|能不能|是不是|帮我|求助|(?<!{letter})(?:how|why|what|where|which|i|my|we|our)(?!{letter})(?![-/=.:]\S)|^(?:is|are|can|do|does) '
  points: '这个|这段|这是|这样|这种|如下|下面|以下|上面|以上|日志|堆栈|(?<!{letter})(?:this|these|below|above|logs?|trace)(?!{letter})'
  announces: '(?:[报出]了?个?错|[抛报出][出现了个]{0,2}异常|(?<!{letter})(?:an|this|following) (?:error|exception))[了啦]?(?:,?如下)?[^\p{L}\p{N}_]{0,3}$'
  opens: '(?<= )(?:how|why|what|where|which|i|my|we|our|(?:is|are|can|do|does) (?:i|we|it|there|my|you)) '
  clause: '(?<=[ 。])[!-~]{0,40}{unspaced}'
  spoken: '[了啊吧呀我你想没咋啥]'

parts:
  unspaced: '[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]'
  letter: '[\p{L}\p{N}_]'
  level: '(?:trace|debug|info|notice|warn|warning|error|severe|fatal)\b'
  clock: '\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:z|[+-]\d\d:?\d\d)?'
  stamp: '\[?(?:\d{2,4}[-/.]\d\d[-/.]\d{2,4}[ t])?{clock}\]?'
  trace: 'at [\w$<>/]{1,80}\.[\w.$<>/]{1,200} ?\(|traceback \(most|exception in thread'
