# Stock wording in German. A modest set, chosen by judgement and not measured against a corpus of models' prose.
comparisons: [wie ein|eine|einen|einem|einer]
joiners: und oder
stock_word:
- greifbar|unausgesprochen|unausgesprochene|unausgesprochenen|ätherisch|pulsierte|pulsierend|pulsierende|flirrte
- symphonie|kaleidoskop|kakophonie|unerbittlich|ohrenbetäubend|ohrenbetäubende
stock_image:
- luft _? _? knisterte|veränderte|verdichtete|vibrierte
- hing|hingen _? in der luft
- stille _? dehnte|senkte|breitete sich
- etwas _? _? verschob|veränderte|zerbrach|regte
- herz _? hämmerte|raste
- atem _? stockte
- stockte der atem
- schauer ... den rücken
- kaum mehr als ein flüstern
- ersten mal seit
- hauch|anflug eines lächelns
not_x_but_y:
- nicht nur|einfach|bloß ... , sondern
- nicht , weil ... , sondern
- war|ist kein|keine|nicht ... . es|das war|ist
- ^ nicht|kein|keine _ _? . nicht|kein|keine|nur|sondern
