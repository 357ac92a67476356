name: Spanish
stemmer: spanish
conventions: dash-asides hyphen-dialogue
function_words: >-
  el la los las lo un una uno unos unas al del este esta esto estos estas ese esa eso esos esas aquel aquella aquello
  mi mis tu tus su sus nuestro nuestra nuestros nuestras
  yo tú él ella ello nosotros nosotras vosotros vosotras ellos ellas usted ustedes me te se nos os le les mí ti sí
  que qué quien quién cual cuál cuyo donde dónde cuando cuándo como cómo cuanto cuánto
  todo toda todos todas cada otro otra otros otras mismo misma algo alguien nada nadie algún alguna ningún ninguna
  soy eres es somos son era eras eran fue fui fueron sea fuera será sería sido ser
  estoy estás está estamos están estaba estaban estuvo estado estar
  he has ha hemos han hay había habían hubo habría hubiera haber tengo tiene tenía puede podía
  a ante bajo con contra de desde durante en entre hacia hasta para por según sin sobre tras
  y e o u ni pero sino porque pues aunque si mientras entonces
  no nunca ya muy más menos tan tanto también tampoco aún todavía solo sólo aquí allí ahí ahora así bien
determiners: el la los las un una mi su sus
base_endings: ar er ir o
inflections: s es a as o os e en an ó é í ió aba aban ía ían aron ieron ado ada ido ida ando iendo
pronouns: yo él ella
titles: sr sra srta sres dr dra dña prof lic ing sto sta
honorifics: don doña señora señorita doctor doctora profesor profesora capitán coronel general teniente sargento
  inspector inspectora comisario padre madre hermano hermana fray sor tío tía san santa rey reina conde condesa
abbreviations: ud uds vd vds etc pág núm avda aprox
unnoticed: dijo dije decir preguntó hacer hizo ir iba va ver vio saber sé dar dio cosa vez veces hombre dos señor
speech_verbs: >-
  dijo dije dice decía dijeron preguntó pregunté pregunta respondió respondí contestó contesté replicó repuso añadió
  agregó exclamó gritó susurró murmuró masculló gruñó suspiró insistió explicó repitió continuó prosiguió interrumpió
  pidió ordenó pensó comentó observó admitió
