# docs/style-checker.md explains the notation.
endings:
  mute: e es ent
  before-e: er é ée és ées ez ions iez èrent
  before-a: a ai as ais ait aient ant ons âmes ât
  future: ai as a ons ez ont ais ait ions iez aient
  plural: ons ez ent ais ait ions iez aient ant
  past-i: is it îmes irent ît
  past-u: us ut ûmes urent ût
  agreeing: "- e s es"
  singular: s t
not_verbs: amer cher fer fier hier hiver mer ver cuir soupir désir plaisir avenir délire
verbs:
  er: +mute +before-e +before-a er+future
  cer: c+mute c+before-e ç+before-a cer+future
  ger: g+mute g+before-e ge+before-a ger+future
  yer: y+mute i+mute y+before-e y+before-a yer+future ier+future
  eler: èl+mute ell+mute el+before-e el+before-a èler+future eller+future
  eter: èt+mute ett+mute et+before-e et+before-a èter+future etter+future
  ener: èn+mute en+before-e en+before-a èner+future
  ever: èv+mute ev+before-e ev+before-a èver+future
  éder: èd+mute éd+before-e éd+before-a éder+future
  éler: èl+mute él+before-e él+before-a éler+future
  érer: èr+mute ér+before-e ér+before-a érer+future
  éter: èt+mute ét+before-e ét+before-a éter+future
  ir: i+agreeing +past-i iss+plural isse ir+future
  dre: d ds d+plural d+past-i du+agreeing dr+future
  indre: in+singular ign+plural ign+past-i int+agreeing indr+future
  aître: ais aît aiss+plural +past-u u+agreeing aîtr+future
  uire: ui+singular uis+plural uis+past-i uit+agreeing uir+future
  battre: bat bats batt+plural batt+past-i battu+agreeing battr+future
  boire: boi+singular buv+plural boivent b+past-u bu boir+future
  clure: clu+agreeing clu+plural cl+past-u clur+future
  courir: cour+singular cour+plural cour+past-u couru courr+future
  crire: cri+singular criv+plural criv+past-i crit+agreeing crir+future
  croire: croi+singular croy+plural croient cr+past-u cru croir+future
  dire: dis+plural d+past-i dit+agreeing dir+future
  dormir: dor+singular dorm+plural dorm+past-i dormi dormir+future
  faire: fais+plural fais fait+agreeing font f+past-i fer+future
  ffrir: ffr+mute ffr+plural ffr+past-i ffert+agreeing ffrir+future
  fuir: fuy+plural fuient fu+past-i fui fuir+future
  illir: ill+mute ill+plural illiss+plural ill+past-i illi illir+future
  mettre: met mets mett+plural m+past-i mise mises mettr+future
  mourir: meur+singular meurent mour+plural mour+past-u mourr+future
  ouvrir: ouvr+mute ouvr+plural ouvr+past-i ouvert+agreeing ouvrir+future
  partir: par+singular part+plural part+past-i parti+agreeing partir+future
  prendre: prend prends pren+plural prennent pr+past-i prise prises prendr+future
  quérir: quier+singular quér+plural qu+past-i querr+future
  rire: ri ri+plural r+past-i rir+future
  rompre: romp+singular romp+plural romp+past-i rompu+agreeing rompr+future
  sortir: sor+singular sort+plural sort+past-i sorti+agreeing sortir+future
  suivre: sui+singular suiv+plural suiv+past-i suivi+agreeing suivr+future
  entir: en+singular ent+plural entiss+plural ent+past-i enti+agreeing entir+future
  enir: ien+singular iennent en+plural ins int inrent enu+agreeing iendr+future
  cevoir: çoi+singular çoivent cev+plural ç+past-u çu+agreeing cevr+future
  ^aller: vais vas va vont all+before-e all+before-a ir+future
  ^lire: li+singular lis+plural l+past-u lu lir+future
  ^savoir: sai+singular sav+plural sus sut surent su saur+future
  ^voir: voi+singular voient voy+plural v+past-i vu+agreeing verr+future
  ^vouloir: veux veut veulent voul+plural voul+past-u voulu voudr+future
