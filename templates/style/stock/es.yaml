# Stock wording in Spanish. A modest set, chosen by judgement and not measured against any corpus.
comparisons: [como un|una|unos|unas]
joiners: y o e
stock_word:
- palpable|etéreo|etérea|inefable|visceral|inquebrantable|imperceptiblemente|inexorablemente|ensordecedor
- sinfonía|caleidoscopio|cacofonía|tapiz
stock_image:
- aire _? _? cambió|espesó|denso|cargado
- flotaba|flotaban|flotando|suspendida|suspendidas en el aire
- silencio se extendió|alargó|instaló|prolongó
- algo _? _? _? cambió|rompió|quebró
- nudo en la|el garganta|estómago
- escalofrío _? recorrió
- corazón _? latía|latiendo|martilleaba con|contra
- apenas un susurro
- primera vez en _? años|meses|semanas|tiempo
- peso de|del silencio|pasado|sus|los
not_x_but_y:
- no era|es ... ,|. era|es|sino
- no solo|sólo ... , sino
- no porque ... , sino
