# docs/style-checker.md explains the notation.
endings:
  present: e st t en et est end ende enden ender endes endem
  weak: te test ten tet ete etest eten etet
  short: e st t n nd nde nden nder ndes ndem
  strong: "- st est en t et"
verbs:
  en: +present +weak ge~t ge~et
  eln: le el+short el+weak ge~elt
  ern: er+short er+weak ge~ert
  befehlen: befehl+present befiehlt befiehlst befahl+strong befohlen
  beginnen: beginn+present begann+strong begonnen
  beißen: beiß+present biss+strong gebissen
  bieten: biet+present bot+strong geboten
  bitten: bitt+present bat+strong gebeten
  bleiben: bleib+present blieb+strong geblieben
  brechen: brech+present bricht brichst brach+strong brochen gebrochen
  bringen: bring+present brach+weak gebracht
  denken: denk+present dach+weak gedacht
  fahren: fahr+present fährt fährst fuhr+strong gefahren
  fallen: fall+present fällt fällst fiel+strong gefallen
  fangen: fang+present fängt fängst fing+strong gefangen
  finden: find+present fand+strong funden gefunden
  geben: geb+present gibt gibst gab+strong gegeben
  gehen: geh+present ging+strong gegangen
  greifen: greif+present griff+strong gegriffen
  halten: halt+present hält hältst hielt+strong gehalten
  heben: heb+present hob+strong gehoben
  kennen: kenn+present kann+weak gekannt
  klingen: kling+present klang+strong geklungen
  kommen: komm+present kam+strong gekommen
  lassen: lass+present lässt ließ+strong gelassen
  laufen: lauf+present läuft läufst lief+strong gelaufen
  lesen: les+present liest las+strong gelesen
  liegen: lieg+present lag+strong gelegen
  fliegen: flieg+present flog+strong geflogen
  lügen: lüg+present log+strong gelogen
  nehmen: nehm+present nimmt nimmst nahm+strong nommen genommen
  nennen: nenn+present nann+weak genannt
  pfeifen: pfeif+present pfiff+strong gepfiffen
  raten: rat+present rät rätst riet+strong geraten
  heiraten: heirat+present heirat+weak geheiratet
  reißen: reiß+present riss+strong gerissen
  rennen: renn+present rann+weak gerannt
  rufen: ruf+present rief+strong gerufen
  scheinen: schein+present schien+strong geschienen
  schlagen: schlag+present schlägt schlägst schlug+strong geschlagen
  schließen: schließ+present schloss+strong geschlossen
  schreiben: schreib+present schrieb+strong geschrieben
  schreien: schrei+present schrie schrien schrieen schriest geschrien
  schweigen: schweig+present schwieg+strong geschwiegen
  schwören: schwör+present schwor+strong geschworen
  sehen: seh+present sieht siehst sah+strong gesehen
  singen: sing+present sang+strong gesungen
  sinken: sink+present sank+strong gesunken
  sitzen: sitz+present saß+strong gesessen
  sprechen: sprech+present spricht sprichst sprach+strong sprochen gesprochen
  springen: spring+present sprang+strong gesprungen
  stehen: steh+present stand+strong gestanden
  stoßen: stoß+present stößt stieß+strong gestoßen
  tragen: trag+present trägt trägst trug+strong getragen
  treten: tret+present tritt trittst trat+strong getreten
  wenden: wend+present wend+weak wand+weak gewandt gewendet
  werfen: werf+present wirft wirfst warf+strong geworfen
  wissen: wiss+present weiß weißt wuss+weak gewusst
  ziehen: zieh+present zog+strong gezogen
