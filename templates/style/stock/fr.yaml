# Stock wording in French. A modest set, chosen by judgement and tried on only one model-written book.
classes:
  son: son|sa|ses|mon|ma|mes|leur|leurs
comparisons: [comme un|une|des, tel|telle un|une]
joiners: et ou
stock_word:
- palpable|indicible|ineffable|éthéré|éthérée|viscéral|viscérale|imperceptiblement|inexorablement|méthodiquement
- symphonie|kaléidoscope|cacophonie|assourdissant|assourdissante|lancinant|lancinante
stock_image:
- l'air _? s'épaissit|changea|vibrait|s'alourdit
- silence _? s'étira|s'étirait|s'installa|s'épaissit|pesant
- quelque chose _? _? changea|changé|brisa|brisé|céda|bascula
- gorge|estomac|ventre _? noua|noué|nouée|serra|serrée
- cœur _? _? la chamade
- souffle qu'il|qu'elle|que ... retenir|retenait|retenais
- frisson _? parcourut
- à peine audible|perceptible
- poids du|des silence|passé|années|mots|secret
- première fois depuis
- l'ombre d'un sourire
not_x_but_y:
- n'était|n'est pas|plus ... ,|. c'était|c'est
- non pas ... , mais
- pas seulement|juste ... ,|. mais|c'était|c'est
- ^ pas _ _? _? . pas|juste
