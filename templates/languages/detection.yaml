# The commonest words of each language, and characters that give it away. A tie goes to the earlier entry.
# Languages with no file of their own are here so that they are not mistaken for a neighbour.
en:
  words: the and of to a in i he she it was that you his her had with for not at on but they is said we my me him as
    no so be have what were this from are an do s t
fr:
  words: le la les de des du un une et il elle je vous ne pas que qui dans sur est était en à au se ce son sa pour
    avec mais dit l d qu nous tu on a plus lui
  signs: çœêè
de:
  words: der die das und er sie es ich nicht ein eine zu den dem mit sich war ist auf in von aber so du wir wie auch
    sagte hatte an was im noch ihr als dass nur
  signs: ßäü„
es:
  words: el la los las de del y que en un una no se su con por para era es lo le al pero a me ella dijo ya como
    había qué más yo muy estaba sus él mi
  signs: ¿¡ñ
it:
  words: il la le di e che un una non si per con era è del della gli ma lo a in mi ha disse io sono più come aveva
    nel anche lei lui da al l
pt:
  words: o a os as de do da e que em um uma não se com por para era é ele ela mas no na ao eu disse seu sua mais
    como você estava dos foi
  signs: ãõ
nl:
  words: de het een en van ik hij ze zij niet dat in op te was is met zijn haar maar je er aan had zei naar voor ook
sv:
  words: och att det en ett i jag han hon inte som på var är med för av till den hade men sig om så du sa
da:
  words: og at det en et i jeg han hun ikke som på var er med for af av til den havde hadde men sig seg så du
pl:
  words: i w nie się na z że to do jak ale co o tak jest po go był była już za od mnie jej
  signs: łżę
