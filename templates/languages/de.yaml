name: German
stemmer: german
clitics: "'s$"
conventions: ordinal-dots capital-nouns bare-tags
function_words: >-
  der die das des dem den ein eine einer eines einem einen kein keine keiner keinem keinen
  dieser diese dieses diesem diesen dies jeder jede jedes jedem jeden alle alles allem allen aller etwas nichts man
  ich du er sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen selbst
  mein meine meiner meinem meinen dein deine deiner deinem deinen sein seine seiner seines seinem seinen
  ihre ihrer ihres ihrem ihren unser unsere euer eure
  wer wen wem was wo wann wie warum welche welcher welches
  bin bist ist sind seid war warst waren wäre sei gewesen habe hab hast hat haben habt hatte hatten hätte
  werde wirst wird werden wurde wurden würde worden kann kannst können konnte könnte muss muß musst müssen musste mußte
  will willst wollen wollte soll sollen sollte darf mag
  ab an am ans auf aus bei beim bis durch für gegen hinter in im ins mit nach neben ohne seit über um unter von vom vor
  während wegen zu zum zur zwischen
  und oder aber denn sondern dass daß weil wenn als ob obwohl damit doch
  dabei dafür damit daran darauf davon dazu ander andere anderen anderer anderes viel viele also eben gar
  nicht nie noch schon nur auch so sehr mehr immer wieder da dann dort hier jetzt nun hin her ja nein ganz mal wohl
determiners: der die das des dem den ein eine einer eines einem einen kein keine mein meine meinem meinen sein seine
  seiner seinem seinen ihre ihrer ihrem ihren diese dieser dieses diesem diesen im am zum zur vom beim ins
base_endings: en n
inflections: e em en er es n s st t te ten test et ete eten end
pronouns: ich er sie wir
titles: dr prof hr fr frl st
honorifics: frau fräulein doktor professor professorin hauptmann oberst major general leutnant kapitän kommissar
  kommissarin inspektor pfarrer pastor vater mutter bruder schwester onkel tante könig königin prinz prinzessin graf
  gräfin baron konsul senator meister
abbreviations: usw bzw ca nr str vgl evtl ggf etc geb sog bd v
elisions: s ne nen nem n
unnoticed: sagte sagen fragte gehen ging kommen kam machen geben gibt gab wissen weiß sehen sah gut zeit mann zwei herr
speech_verbs: >-
  sagte sagten sagt fragte fragt antwortete antwortet erwiderte entgegnete rief ruft schrie flüsterte murmelte
  brummte knurrte zischte seufzte stöhnte meinte erklärte bemerkte wiederholte unterbrach bat befahl dachte
  stammelte fuhr fügte versetzte
