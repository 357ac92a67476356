# docs/style-checker.md explains each key. Lists are words in lower case, separated by spaces.
name: English
stemmer: english
clitics: "'s$"
conventions: bare-tags
function_words: >-
  a an the this that these those some any each every either neither no none all both few many much more most less
  other another such own same several enough one
  i me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its itself
  we us our ours ourselves they them their theirs themselves thou thee thy ye
  who whom whose which what when where why how whatever whoever whether
  something anything nothing everything someone anyone everyone somebody anybody nobody everybody
  am is are was were be been being have has had having do does did done doing
  will would shall should can cannot could may might must ought
  i'm i've i'd i'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's it'd it'll we're we've we'd we'll
  they're they've they'd they'll that's that'll there's here's what's who's who'd let's isn't aren't wasn't weren't
  ain't haven't hasn't hadn't don't doesn't didn't won't wouldn't shan't shouldn't can't couldn't mustn't needn't
  about above across after against along among around as at away back before behind below beneath beside between beyond
  by down during for from in inside into like near of off on onto out outside over past round since through till to
  toward towards under until up upon with within without
  and but or nor so yet if because although though while unless than then
  not never ever too very also only just even still again now here there once yes oh well
determiners: the a an my his her our their
base_endings: e y
inflections: s es ed ing ies ied
pronouns: i he she we they
titles: mr mrs ms mx messrs dr prof rev fr capt col gen lt lieut sgt maj cpl adm insp supt det gov sen hon mt mme mlle
honorifics: professor doctor captain colonel major general lieutenant sergeant corporal private admiral commander
  inspector detective constable officer agent chief judge governor senator president mayor sheriff nurse coach
  king queen prince princess duke duchess count countess baron baroness lord lady dame miss mister missus madam madame
  master mistress father mother brother sister aunt auntie uncle cousin grandma grandpa granny saint reverend bishop
  pastor rabbi imam
abbreviations: st jr sr co inc ltd bros etc vs viz cf esq ave rd blvd dept vol ch fig approx ft oz lb lbs jan feb aug
  sept oct nov dec
elisions: em im er ere e tis twas twere twill twould til cause cos bout n un ave ad alf ow ouse ome ead fraid nother
  neath tween spose specially course scuse deed
# Tags, light verbs and stand-in words. They are half grammar, and a reader does not hear them come round again.
unnoticed: said asked tell go come get give make take put let know think see want mean
  thing time way day man people good little old right two three sir
speech_verbs: >-
  said says asked asks replied replies answered answers cried cries called shouted shouts yelled screamed whispered
  whispers murmured muttered mutters mumbled added adds continued repeated exclaimed demanded inquired enquired
  snapped hissed growled barked roared gasped breathed sighed groaned moaned sobbed stammered insisted protested
  pleaded begged urged suggested offered observed remarked explained admitted agreed announced declared echoed
  interrupted interjected retorted returned rejoined warned ordered prompted wondered thought ventured told
  bellowed shrieked wailed snarled grumbled croaked rasped blurted countered queried mused
# The forms of one word that the stemmer cannot connect. The first stands for the rest.
irregular: [say said, go went gone goes, come came, see saw seen, take took taken, make made, know knew known,
  think thought, get got gotten, give gave given, find found, tell told, feel felt, stand stood, sit sat, run ran,
  hold held, bring brought, begin began begun, keep kept, hear heard, speak spoke spoken, write wrote written,
  fall fell fallen, grow grew grown, draw drew drawn, throw threw thrown, break broke broken, catch caught,
  shake shook shaken, sleep slept, drink drank, eat ate eaten, drive drove driven, wear wore worn, meet met,
  send sent, buy bought, pay paid, lose lost, mean meant, hide hid hidden, steal stole stolen, swear swore sworn,
  sing sang sung, weep wept, creep crept, spit spat, choose chose chosen, forget forgot forgotten,
  understand understood, become became, man men, woman women, child children, foot feet, tooth teeth, knife knives,
  wife wives]
