# docs/style-checker.md explains the notation.
endings:
  stressed-a: o as a an
  stressed-e: o es e en
  before-e: é e es en emos
  ar: ar arse arle amos áis aste ó asteis aron aba abas ábamos aban ado ada ados adas ando ándose ándole ara aran ase
  er-ir: emos imos éis ís í iste isteis ía ías íamos ían ido ida idos idas
  third: ió ieron iendo iéndose iéndole iera ieran iese
  third-y: yó yeron yendo yera yeran
  third-bare: ó eron endo era eran
  imperfect: ía ías íamos ían
  strong: e iste o imos ieron iera ieran eron era eran
  future: é ás á emos án ía ías íamos ían
not_verbs: mujer ayer lugar hogar azar collar altar
reflexive: se
verbs:
  ar: +stressed-a +before-e +ar ar+future
  car: c+stressed-a qu+before-e c+ar car+future
  gar: g+stressed-a gu+before-e g+ar gar+future
  zar: z+stressed-a c+before-e z+ar zar+future
  er: +stressed-e +er-ir +third er+future
  ir: +stressed-e +er-ir +third ir+future
  cer: zco c+stressed-e c+er-ir c+third cer+future
  eer: e+stressed-e e+er-ir e+third-y eído eer+future
  uir: uy+stressed-e u+er-ir u+third-y uir+future
  ñir: ñ+stressed-e ñ+er-ir ñ+third-bare ñir+future
  ullir: ull+stressed-e ull+er-ir ull+third-bare ullir+future
  cerrar: cierr+stressed-a cerr+ar cerré cerrar+future
  comenzar: comienz+stressed-a comenz+ar comencé comenzar+future
  confesar: confies+stressed-a confes+ar confesé confesar+future
  continuar: continú+stressed-a continu+ar continué continuar+future
  contar: cuent+stressed-a cont+ar conté contar+future
  cordar: cuerd+stressed-a cord+ar cordé cordar+future
  empezar: empiez+stressed-a empez+ar empecé empezar+future
  negar: nieg+stressed-a neg+ar negué negar+future
  pensar: piens+stressed-a pens+ar pensé pensar+future
  ^rogar: rueg+stressed-a rog+ar rogué rogar+future
  soltar: suelt+stressed-a solt+ar solté soltar+future
  temblar: tiembl+stressed-a tembl+ar temblé temblar+future
  decir: digo dices dice dicen decimos dec+imperfect dij+strong dicho diciendo diga dir+future
  ducir: duzco duc+stressed-e duc+er-ir duj+strong duciendo ducir+future
  dormir: duerm+stressed-e dorm+er-ir durm+third dormir+future
  edir: id+stressed-e ed+er-ir id+third edir+future
  entir: ient+stressed-e ent+er-ir int+third entir+future
  erir: ier+stressed-e er+er-ir ir+third erir+future
  ertir: iert+stressed-e ert+er-ir irt+third ertir+future
  gemir: gim+stressed-e gem+er-ir gim+third gemir+future
  hacer: hago haces hace hacen hac+imperfect hice hiciste hizo hicimos hicieron hecho haciendo har+future
  petir: pit+stressed-e pet+er-ir pit+third petir+future
  poner: pongo pon+stressed-e pon+imperfect pus+strong puesto poniendo pondr+future
  querer: quier+stressed-e quer+imperfect quis+strong querido queriendo querr+future
  regir: rijo rig+stressed-e reg+er-ir rig+third regir+future
  reír: rí+stressed-e re+imperfect reí reímos reído rio r+third reir+future
  seguir: sigo sigu+stressed-e segu+er-ir sigu+third seguir+future
  tener: tengo tien+stressed-e ten+imperfect tuv+strong tenido teniendo tendr+future
  venir: vengo vien+stressed-e ven+imperfect vin+strong venido viniendo vendr+future
  volver: vuelv+stressed-e volv+er-ir volv+third vuelto volver+future
  ^dar: doy das da dan di dio dieron daba daban dado dando dar+future
  ^ir: voy vas va vamos van fui fue fueron iba ibas iban ido yendo ir+future
  ^oír: oigo oyes oye oyen oí oía oían oído o+third-y oir+future
  ^saber: sé sabes sabe saben sab+imperfect sup+strong sabido sabiendo sabr+future
  ^ver: veo ves ve ven vi vio vieron ve+imperfect visto viendo ver+future
