name: L'italiano dell'arbitro
about: >
  Le frasi di cui sono fatti i rifiuti e i regolamenti, in italiano. La traduzione è scritta da un modello
  (model-written) e non è stata letta da un madrelingua.
parent only: yes

# Un gioco tradotto dà con "called" un nome femminile a ogni tipo di gioco ("scala") e un nome con l'articolo a ogni
# zona ("il tallone"). Dove c'è una barra, la forma che la precede vale per il numero 1.
phrases:
  "yes": sì
  "no": "no"
  nothing: niente
  nobody: nessuno
  others: altri ancora
  and: "{first} e {last}"
  or: "{first} o {last}"
  and-also: "{first}, e {last}"
  or-else: "{first}; oppure {last}"
  then: "{first}, poi {last}"
  suit: seme
  colour: colore
  ace: asso
  cards: 1 carta | {number} carte
  no-cards: 0 carte
  a-card: una carta
  every-card: tutte le carte
  any-meld: un gioco qualsiasi
  discard-pile: il monte degli scarti
  a-zone: "{zone}"
  a-players-zone: "{zone} di {player}"
  earlier-points: punti precedenti della smazzata

  # Perché delle carte non formano un gioco.
  no-kinds: qui non si può calare nessun tipo di gioco
  kind-not-here: qui non si può calare una {kind}
  not-in-pack: "le copie di {card} nel mazzo sono {number}"
  not-wild: "{card} non è una matta"
  no-place: "{card} non trova posto in una {kind}"
  one-rank: una {kind} è fatta di carte dello stesso valore
  one-suit: una {kind} è tutta dello stesso {suit}
  all-wild: una {kind} è fatta di sole matte
  too-short: una {kind} richiede almeno {number} carte
  too-long: una {kind} ha al massimo {number} carte
  too-many-places: una {kind} rappresenta al massimo {number} carte
  repeated-suit: in una {kind} non si può ripetere un {suit}
  no-suit-left: non resta nessun {suit} che una matta possa rappresentare
  broken-order: le carte di una {kind} devono essere consecutive
  ace-only-low: in una {kind} l'{ace} sta solo in basso
  ace-only-high: in una {kind} l'{ace} sta solo in alto
  ace-at-an-end: in una {kind} l'{ace} sta solo a un'estremità
  too-many-naturals: una {kind} ha al massimo 1 carta naturale | una {kind} ha al massimo {number} carte naturali
  too-few-naturals: una {kind} richiede almeno 1 carta naturale | una {kind} richiede almeno {number} carte naturali
  too-many-wilds: una {kind} può avere al massimo 1 matta | una {kind} può avere al massimo {number} matte
  no-wilds: una {kind} non può avere matte
  condition: non rispetta la condizione richiesta per una {kind}
  one-mirror: in una {kind} c'è una sola carta {card}
  on-each-side: da ciascun lato di {card}, {reasons}
  sides-differ: i due lati di {card} devono essere uguali, come parte di una {kind}
  powers-do-not-fit: non forma nessuna {kind} in cui {reasons}
  suit-changes: il {suit} cambia solo in corrispondenza di {card}
  fills-places: "{card} conta come {number} carte"

  # Contratti e altri obiettivi.
  a-meld: una {kind}
  a-pure-meld: una {kind} pulita
  any-more: ogni altra {kind} che vuoi
  any-melds: giochi
  of-size: "{meld} di {number} carte"
  of-size-or-more: "{meld} di almeno {number} carte"
  of-sizes: "{meld} da {least} a {most} carte"
  worth: "{melds} per almeno {number} punti"
  whole-hand: "{melds}, usando tutta la mano"
  leaving: "{melds}, con al massimo 1 carta d'avanzo | {melds}, con al massimo {number} carte d'avanzo"
  to-open: Per aprire devi calare {contract}.

  # Come si scrive un'azione. Ognuna completa il rifiuto "step-form".
  takes: si fa con {cards}
  takes-a-card: richiede almeno 1 carta
  takes-no-cards: non vuole carte
  takes-no-melds: non vuole giochi
  takes-no-number: non vuole un numero
  not-on-a-meld: non si fa su un gioco
  lifts-no-melds: non toglie giochi dal tavolo
  needs-a-player: richiede un giocatore
  not-at-a-player: non si rivolge a un giocatore
  played-at: si rivolge a {players}
  names-melds-once: nomina ogni gioco una volta sola
  makes-one-meld: forma un solo gioco, come in "{example}"
  one-discard: scarta al massimo una carta
  said-with: va accompagnata da {arguments}
  said-with-nothing: non vuole altre indicazioni
  not-that: "{form}, e non da {word}"
  a-rank: un valore
  a-suit: un seme
  a-number: un numero da {least} a {most}
  one-of: una scelta fra {choices}

handout:
  language: it
  footnote: La traduzione è scritta da un modello (model-written) e non è stata riletta da un madrelingua.
  differences: Che cosa cambia in questo circolo
  cards: Giocatori e carte
  deal: La distribuzione
  turn: Il turno
  melds: I giochi
  ending: La fine della smazzata
  scoring: Il punteggio
  winning: La vittoria
  remedies: Se è stata fatta una mossa irregolare
  examples: Esempi svolti
  dropped: "Questo non vale più: {sentence}"
  otherwise: Per tutto il resto valgono le regole di {game}.

  # Numeri che cambiano da una variante all'altra.
  span: "{least}-{most}"
  with-players: con {players} giocatori
  in-deals: alla smazzata {deals}
  in-that-case: "{figure} ({case})"
  only-when: "{case}: {sentence}"
  that-card: quella carta
  those-cards: quelle carte

  players: Per {players} giocatori.
  sides: >
    Se i giocatori sono più di {number}, formano {number} squadre e siedono alternati. I compagni hanno in comune
    l'apertura e il punteggio.
  pack: Il mazzo ha {size}.
  size: "{number} carte"
  copies: una copia di ogni carta normale | {number} copie di ogni carta normale
  pack-parts: "{size}: {parts}"
  specials: "{number} {card}"
  jokers: 1 jolly {card} | {number} jolly {card}
  ranks: I valori, in ordine, sono {ranks}.
  suits: Il {suit} è uno fra {suits}.
  wilds: "Le matte, che in un gioco possono sostituire altre carte: {cards}."
  every-rank: ogni {rank}
  card-heading: Carta
  value-heading: Punti
  meld-value-heading: In un gioco
  own-number: il suo numero
  stands-for: come la carta che sostituisce
  any-wild: ogni matta
  card-in-kind: "{card} in {kind}"
  low-card: "{card} all'inizio di una scala"

  hands: Ogni giocatore riceve {number} carte.
  upcards: >
    Si scopre una carta, che dà inizio al monte degli scarti. |
    Si scoprono {number} carte, che danno inizio al monte degli scarti.
  stock: Le altre, coperte, formano il tallone.
  packet: Si mettono da parte {number} carte per formare {zone}.
  packet-each: Per ciascuno si mettono da parte {number} carte, che formano {zone}.
  stage: Nella fase "{stage}" puoi scegliere {steps}.

  shape: Una {kind} è formata da {size} carte{traits}.
  size-or-more: almeno {number}
  same-rank: dello stesso valore
  same-suit: dello stesso {suit}
  in-sequence: in sequenza
  suits-differ: tutte di {suit} diverso
  wild-only: che sono tutte matte
  mirrored: da ciascun lato di {card}, con i due lati uguali
  ace-low: L'{ace} sta solo in basso.
  ace-high: L'{ace} sta solo in alto.
  ace-high-or-low: L'{ace} sta in basso o in alto, ma mai in mezzo alla scala.
  ace-round-the-corner: Dopo il valore più alto, una scala può ripartire dal più basso.
  no-wilds: Non ammette matte.
  most-wilds: Ammette al massimo una matta. | Ammette al massimo {number} matte.
  least-naturals: >
    Richiede una carta naturale, cioè che non sia una matta. |
    Richiede {number} carte naturali, cioè che non siano matte.
  reserved: Vale solo dove le regole la richiedono.
  opening: Per aprire, cala in una sola mossa {goal}.
  opening-table: Per aprire, cala questi giochi in una sola mossa.
  opening-in-parts: Per aprire, cala {goal}, anche in più turni.
  opening-table-in-parts: Per aprire, cala questi giochi, anche in più turni.
  rule-applies: Vale se {condition}.
  rule-penalty: "La mossa resta valida, con questa penalità: {effects}."
  rule-instead: "Al posto di quella mossa: {effects}."
  values-in-order: Una carta vale quanto dice la prima di queste righe che la riguarda, e altrimenti il suo numero.
  with-others: "{goal}, con altri giochi a piacere"
  when-heading: Quando
  contract-heading: Contratto
  contract: Contratto {number}

  one-deal: La partita dura una sola smazzata.
  no-end: La partita continua finché resta un solo giocatore o una sola squadra.
  target: La partita finisce dopo la smazzata che porta un totale a {number} o più.
  deals: La partita dura una sola smazzata. | La partita dura {number} smazzate.
  lowest-wins: Vince il totale più basso.
  highest-wins: Vince il totale più alto.
  out-at: Chi raggiunge un totale di {number} è eliminato.
  starting-total: Tutti partono da {number}.

  # Al posto delle precedenti, quando i valori del mazzo sono tutti numeri.
  size-tiles: "{number} tessere"
  copies-tiles: una copia di ogni tessera numerata | {number} copie di ogni tessera numerata
  wilds-tiles: "Le matte, che in un gioco possono sostituire altre tessere: {cards}."
  card-heading-tiles: Tessera
  hands-tiles: Ogni giocatore riceve {number} tessere.
  stock-tiles: Le altre, coperte, formano il tallone, o mucchio.
  shape-tiles: Una {kind} è formata da {size} tessere{traits}.
  least-naturals-tiles: Richiede una tessera che non sia una matta. | Richiede {number} tessere che non siano matte.

  holds: "{player} ha in mano {cards}."
  on-the-table: "Sul tavolo: {melds}."
  has-melded: "{player} ha calato {melds}."
  lies-in: "{zone}: {cards}."
  top-discard: In cima agli scarti c'è {cards}.
  top-discards: "Gli ultimi scarti, con l'ultimo in cima, sono {cards}."
  on-meld: "{move} a {meld}"
  indicator: La carta tagliata è {cards}.
  plays: "{player}: {move}."
  may-not: "{player} non può fare questa mossa: {move}."
  draws: "{player}: {move}, e trova {cards}."
  left-with: "{player} resta con {cards}."
  scores: "Punti di {player}: {points}."
  scores-made-of: "Punti di {player}: {points} ({lines})."

# Che cosa dice l'arbitro quando una mossa viola una regola comune a tutti i giochi di ramino.
refusals:
  deal-is-over: La smazzata è finita.
  not-in-the-match: Per te la partita è finita.
  not-your-turn: È il turno di {turn}.
  no-such-step: Con queste regole l'azione "{step}" non esiste.
  not-now: Ora l'azione "{step}" non è ammessa; puoi scegliere {allowed}.
  step-form: Con queste regole l'azione "{step}" {form}.
  too-few-cards: Non puoi prendere {wanted}, perché {zone} ha {held}.
  card-not-held: Non hai in mano {cards}.
  no-such-meld: Sul tavolo non c'è un gioco numero {number}.
  not-your-meld: Non puoi mettere carte sul gioco numero {number}, {meld}.
  not-a-meld: "{cards} non è un gioco valido: {reason}."
  does-not-fit: "Non puoi legare {cards} a {meld}: {reason}."
  fits-nowhere: Non puoi legare {cards} a nessuno dei giochi a tua disposizione.
  no-wild-freed: Con {cards} non liberi nessuna matta da {meld}.
  ambiguous: "C'è più di un modo di intendere {cards}: {readings}. Indica quale scegli."
  cards-left-out: Ogni carta tolta dal tavolo deve tornarci, e hai lasciato fuori {cards}.
  no-claim: Ora l'azione "{step}" non è ammessa, perché non c'è niente che tu possa chiedere.
  claim-alone: Fuori turno, l'azione "{step}" è una mossa a sé.
  claims-pending: Si attende la risposta di {players}.
  choice-pending: "{player} deve prima scegliere il rimedio: {choices}."
  move-ends-here: Con "{step}" la mossa finisce; invia il resto come nuova mossa.
  stranded: Resteresti con {cards}, senza alcun modo di finire il turno.
  awaiting-director: >
    La mossa {sequence} non dà più l'esito registrato, perciò la partita è in attesa del direttore di gara.
  stale: Questa mossa è stata scelta per un altro momento della partita, che ora è alla mossa {sequence}.

# Che cosa dice l'arbitro quando ha un dubbio su una posizione o su un verbale.
queries:
  impossible: "Nessuna partita arriva a questa posizione: {reason}"
  cannot-be-held: '{player} non può avere in mano {cards}: la regola "{rule}" toglie subito dalla mano simili carte.'
  melds-too-early: >
    Con queste regole non si cala niente prima della fine della smazzata, perciò non si può avere {cards} sul tavolo.
  deal-was-over: La smazzata sarebbe finita prima, per la regola "{rule}".
  match-was-over: Con questi totali la partita sarebbe già finita.
  player-was-out: Con quel totale {player} sarebbe già fuori dalla partita.
  no-such-deal: La partita sarebbe finita prima della smazzata {number}.
  no-such-ending: Nessuna regola fa finire una smazzata come {ending}. Una smazzata finisce come {endings}.
  not-so-ended: Con queste carte, nessuna regola fa finire la smazzata come {ending}.
  also-empty: Non risulta che abbia chiuso {player}, che però non ha carte e quindi avrebbe chiuso.
  thrown-elsewhere: Risulta che {player} abbia scartato {cards}, ma nel mazzo non avanza una carta simile.
  not-gone-out: Risulta che {player} abbia chiuso, ma ha in mano {cards} e non può giocare tutto.
  could-not-go-out: "{player} non può aver chiuso con i giochi indicati. {reason}"
  hand-size: >
    Il numero di carte di {player} è {held}, e dovrebbe essere {wanted}. La risposta dipende da quella mano:
    cerca una carta dimenticata o aggiunta.
  melds-not-given: Non sono stati indicati i giochi di {player}, e la risposta dipende da quelli.
  finish-unchecked: >
    Si è supposto che la chiusura di {player} rispetti la regola "{rule}", che dipende da una carta non indicata.
  finish-needs-upcard: >
    Si è supposto che la chiusura di {player} rispetti la regola "{rule}". Dipende dalla prima carta scoperta
    della smazzata.
  finish-needs-turns: >
    Si è supposto che la chiusura di {player} rispetti la regola "{rule}". Dipende da quanti turni erano stati giocati.
  assumed-blocked: >
    Nessuno risulta aver chiuso e nessuna mano è vuota, perciò si è supposto che la smazzata sia finita senza
    chiusura. È finita con {steps}?
  assumed-discard: >
    Si è supposto che {player} abbia scartato {cards}, lo scarto migliore. Un altro cambierebbe il punteggio.
  assumed-plain-discard: >
    Si è supposto che l'ultimo scarto di {player} non fosse una matta. Una matta cambierebbe il punteggio.
  assumed-players: Si è supposto che i giocatori siano {assumed}. Con {other}, {outcome}
  assumed-turns: Si è supposto che {player} abbia già giocato un turno. Al primo turno, {outcome}
  assumed-more-turns: Si è supposto che {player} abbia giocato un solo turno. Più avanti nella smazzata, {outcome}
  assumed-no-draw: Si è supposto che {player} non abbia ancora pescato. Dopo la pescata, {outcome}
  assumed-opened: "{player} ha la mano completa, ma si è supposto che abbia aperto. Altrimenti, {outcome}"
  assumed-unopened: >
    {player} ha meno carte di quelle distribuite, ma si è supposto che non abbia aperto. Se ha aperto, {outcome}
  assumed-ending: Si è supposto che la smazzata sia finita con una chiusura. Se è finita come {other}, {outcome}
  assumed-no-discards: Si è supposto che il monte degli scarti sia vuoto, e la risposta dipende da questo.
  assumed-no-totals: Non sono stati indicati i totali prima della smazzata {number}, e il risultato dipende da quelli.
  assumed-stock: Si è supposto che nel tallone ci siano carte. Se è vuoto, {outcome}
  assumed-upcard: >
    Si è supposto che la prima carta scoperta della smazzata sia {cards}, quella in fondo agli scarti, e la risposta
    dipende da questo.
  assumed-deal: Si è supposto che questa sia la prima smazzata. Alla smazzata {other}, {outcome}
  assumed-total: Si è supposto che il totale di {player} sia quello di inizio partita. Con {other}, {outcome}
  assumed-hand: Si è supposto che {player} abbia in mano una carta. Con {other}, {outcome}
  assumed-finisher: Si è supposto che {player} abbia concluso la smazzata. Se l'ha conclusa {other}, {outcome}
  assumed-variable: Il dato {variable} manca, e si è supposto che sia {assumed}. Se è {other}, {outcome}
  assumed-history: Il dato {variable} manca, e si è supposto che sia {assumed}. Se è {other}, {outcome}
  too-much-assumed: Mancano troppi dati perché l'arbitro possa provare ogni altra lettura.
  played-differently: >
    La smazzata in corso è stata registrata con {recorded}. È mostrata come la gioca questo arbitro, con {judged}.
  ruled-differently: >
    Alla smazzata {deal} il verbale riporta {recorded}, che resta valido. Ora questo arbitro stabilisce {judged}.
  record-edited: Il verbale è stato modificato dopo che un arbitro lo ha scritto, perciò è stato giudicato da capo.
  record-changed: >
    Il verbale è stato modificato dopo che un arbitro lo ha scritto, perciò è stato giudicato da capo.
    Alla smazzata {deal} riporta {recorded}, e questo arbitro stabilisce {judged}.

# Le parti con cui l'arbitro dice l'effetto di una penalità o di un rimedio.
consequences:
  move-taken-back: la mossa è annullata
  move-stands: la mossa resta valida
  table-put-back: il tavolo torna com'era
  card-moves: 1 carta lascia {source} e raggiunge {target}
  cards-move: "{count} carte lasciano {source} e raggiungono {target}"
  hand-exposed: "{player} continua a carte scoperte"
  scores: "{player} segna {points}"
  scores-in-secret: "{player} segna punti che dipendono da carte coperte"
  total-changes: il totale di {player} cambia di {points}
  leaves-the-deal: "{player} esce dalla smazzata"
  forfeits: "{player} perde la partita a tavolino"
  turn-ends: il turno di {player} finisce
  deal-ends: la smazzata finisce
  deal-is-void: la smazzata è annullata

verdicts:
  legal: REGOLARE secondo {game}
  refused: RESPINTA secondo {game}
  irregular: IRREGOLARE secondo {game}
  with-queries: "{outcome}, CON UN DUBBIO | {outcome}, CON {number} DUBBI"
  query: "DUBBIO: {message}"
  to-settle: Per scioglierlo, indica {flag}
  players-assumed: Si è supposta una partita a {number} giocatori.
  ruling: "Decisione {number}, {at}: {ruling}"
  at-move: "Smazzata {deal}, mossa {number}: {player} {move}"
  at-the-finish: "Smazzata {deal}, chiusura: {player} {move}"
  rule: "Regola: {rule} ({source})"
  remedy: "Rimedio: {remedy}"
  chooses: "{player} sceglie il rimedio:"
  an-opening: apertura
  from-the-hand: "{cards} dalla mano"
  the-same-cards: quelle carte
  was-possible: "Con {cards} c'era una mossa regolare ({what}): {move}"
  was-impossible: Con {cards} non c'era nessuna mossa regolare ({what}).
  may-have-been-possible: L'arbitro non sa dire se con {cards} c'era una mossa regolare ({what}).
  went-out: ha chiuso {player}
  void: annullata
  blocked: finita senza chiusura
  deal-result: "Smazzata {deal}, {ending}: {points}"
  meld-number: Gioco {number}
  lays-off: "{player} lega {cards} al gioco {number}"
  left-with: A {player} resta {cards}, che vale {number}
  not-named: "{number} non indicate"
  points-so-far: "Punti finora nella smazzata {deal}: {points}"
  cards-needed: Per calcolare i punti, indica le carte di {players}.
  out-of-the-match: "Fuori dalla partita: {players}."
  over-anyway: Quali che siano, la partita è finita.
  bonuses: Premi
  totals: "Totali: {points}"
  match-over: La partita è finita.
  wins: Vince {players}. | Vincono {players}.
  winner-unknown: Chi ha vinto dipende da carte non indicate.
  before-the-move: "Prima di quella mossa, nella smazzata {deal}: tocca a {player}"
  now: "Ora, nella smazzata {deal}: tocca a {player}"
  discards: Scarti
  stock: Tallone
  zone-of: "{zone} di {player}"

  # Come cambierebbe la risposta, alla fine di un dubbio.
  variable-for: "{variable} di {player}"
  then-refused: "la mossa è respinta: {reason}"
  then-punished: "la mossa è punita: {reason}"
  then-legal: la mossa è regolare.
  then-deal-over: la smazzata è finita.
  then-deal-goes-on: la smazzata continua.
  then-points: i punti sono {points}.
  then-scores: "{player} segna {points}."
  then-totals: i totali sono {points}.
  then-won: la partita è vinta da {players}.
  somebody: un giocatore che non si può stabilire
  then-match-goes-on: la partita continua.
  then-sizes-fit: le mani hanno il giusto numero di carte.

  # Al tavolo, in referee play.
  deal-starts: Smazzata {deal}, mazziere {player}
  with-indicator: "{deal}; la carta tagliata è {cards}"
  you-get: Ricevi {cards}.
  your-hand: "La tua mano:"
  wild: "Matte: {cards}"
  to-open: "Per aprire: {contract}"
  on-top: "{size}, con {cards} in cima"
  not-in-the-deal: fuori da questa smazzata
  opened: ha aperto
  total: totale {number}
  move-refused: "Respinta: {reason}"
  penalised: "Penalità a {player}: {reason}"
  waits: "{player} aspetta ({step}) che le richieste siano decise."
  may-look: "Può guardare {cards}: {players}."
  shows: "{player} mostra {cards}."
  claim-goes-to: La richiesta "{claim}" va a {player}.
  final-totals: "La partita è finita: {points}."
  other-moves: Possono esserci altre mosse, che puoi scrivere.
