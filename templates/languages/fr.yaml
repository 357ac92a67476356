name: French
stemmer: french
clitics: "^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)'"
conventions: bare-tags inverted-tags tags-inside-quotes hyphen-dialogue
function_words: >-
  le la les un une des du de au aux ce cet cette ces ceci cela ça celui celle ceux celles
  mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs
  je tu il elle on nous vous ils elles me te se moi toi soi lui eux y en
  qui que quoi dont où quel quelle quels quelles lequel laquelle quand comment pourquoi
  tout toute tous toutes chaque quelque quelques autre autres même aucun aucune rien personne
  suis es est sommes êtes sont étais était étions étiez étaient fut furent sera serait soit été être
  ai as a avons avez ont avais avait avions aviez avaient eut eurent aura aurait ait eu avoir
  fait faire fit faisait peut pouvait va allait faut
  à après avant avec chez contre dans depuis derrière devant entre par parmi pendant pour sans sous sur vers
  et ou mais donc or ni car si comme parce puis alors
  ne pas plus jamais très trop bien aussi encore déjà toujours peu ici là oui non
  c'est c'était n'est n'était n'a n'avait qu'il qu'elle qu'ils qu'on qu'un qu'une d'un d'une j'ai s'il est-ce
determiners: le la les un une mon ma son sa ses leur
base_endings: er ir re
inflections: s x e es é ée és ées a ai ais ait aient ant ent èrent ons ez it is irent issait issaient issant i ie u ue
pronouns: je il elle nous ils elles
titles: m mm mme mmes mlle mlles mgr dr pr st ste
honorifics: madame mademoiselle maître docteur professeur capitaine colonel commandant général lieutenant sergent
  inspecteur commissaire père mère frère sœur oncle tante abbé saint sainte roi reine prince princesse comte comtesse
abbreviations: etc cf av bd vol chap env apr
unnoticed: dit disait dire demanda répondit sais savait savoir voir vu veux voulait chose fois temps homme deux monsieur
speech_verbs: >-
  dit dis disait dirent fit faisait demanda demandait répondit répondait répondis reprit reprenait ajouta ajoutait
  cria criait écria exclama murmura murmurait chuchota souffla soupira répéta répétait répliqua continua poursuivit
  déclara annonça expliqua observa remarqua objecta interrompit lança grogna grommela gronda hurla balbutia
  protesta proposa insista avoua admit conclut pensa pensait songea ordonna supplia gémit confirma rétorqua
