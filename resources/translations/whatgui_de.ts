<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. Free software, under the MIT licence.

An unofficial fan project. It is not made or endorsed by the publishers of the boxed games. Its questions, pictures and sounds are its own.

It is built with Qt and other free libraries.</source>
        <translation>Version {version}. Freie Software unter der MIT-Lizenz.

Ein inoffizielles Fanprojekt. Die Verlage der Brettspiele haben es weder gemacht noch gutgeheißen. Fragen, Bilder und Töne sind eigene.

Gebaut mit Qt und anderen freien Bibliotheken.</translation>
    </message>
    <message>
        <source>About WhatGUI</source>
        <translation>Über WhatGUI</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>AddressCard</name>
    <message>
        <source>Where is the table now?</source>
        <translation>Wo ist der Tisch jetzt?</translation>
    </message>
    <message>
        <source>The laptop that carries on shows its address in its banner, and in its menu.</source>
        <translation>Der Laptop, der weitermacht, zeigt seine Adresse oben und im Menü.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Unter {address} antwortet kein Tisch. Vergleiche mit der Adresse beim Host.</translation>
    </message>
</context>
<context>
    <name>AlreadyOpen</name>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Noch jemand an diesem Laptop</translation>
    </message>
    <message>
        <source>Show the open window</source>
        <translation>Offenes Fenster zeigen</translation>
    </message>
    <message>
        <source>Go back to it, or let a friend play on this laptop too.</source>
        <translation>Geh dorthin zurück oder lass noch jemanden an diesem Laptop spielen.</translation>
    </message>
    <message>
        <source>WhatGUI is already open</source>
        <translation>WhatGUI ist schon offen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It is running without a window, so there is none to show.</source>
        <translation>Es läuft ohne Fenster, also gibt es keins zu zeigen.</translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Your sheet</source>
        <translation>Dein Zettel</translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>WhatGUI: the big screen</source>
        <translation>WhatGUI: der große Bildschirm</translation>
    </message>
</context>
<context>
    <name>BigScreenLobby</name>
    <message>
        <source>Open WhatGUI and join {name}’s table</source>
        <translation>Öffne WhatGUI und komm an den Tisch von {name}</translation>
    </message>
    <message>
        <source>Can’t see it? Join by address: {address}</source>
        <translation>Nicht zu sehen? Per Adresse: {address}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Siege: {count}</translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>Skip tips</source>
        <translation>Keine Tipps</translation>
    </message>
</context>
<context>
    <name>CountdownRing</name>
    <message>
        <source>Seconds left: {count}</source>
        <translation>Sekunden übrig: {count}</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>Next to move: {names}</source>
        <translation>Als Nächstes dran: {names}</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>Das Spiel macht Pause</translation>
    </message>
    <message>
        <source>Lids off!</source>
        <translation>Becher hoch!</translation>
    </message>
    <message>
        <source>Shake your cup!</source>
        <translation>Schüttle deinen Becher!</translation>
    </message>
    <message>
        <source>Grab it and shake, or hold Space</source>
        <translation>Greifen und schütteln oder Leertaste halten</translation>
    </message>
    <message>
        <source>Everybody shakes</source>
        <translation>Alle schütteln</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>A bot played for you, and set your die. Peek to see the number.</source>
        <translation>Ein Bot hat für dich gespielt und deinen Würfel gelegt. Spick mal.</translation>
    </message>
    <message>
        <source>A bot played for you, and spied on a die. Peek to see it.</source>
        <translation>Ein Bot hat für dich gespielt und einen Würfel gesehen. Spick mal.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Ein Bot hat für dich gespielt. Jetzt übernimmst du wieder.</translation>
    </message>
    <message>
        <source>Your turn: draw a card</source>
        <translation>Du bist dran: Zieh eine Karte</translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation>{name} zieht eine Karte</translation>
    </message>
    <message>
        <source>Follow the card, or flip to {side}</source>
        <translation>Befolgen oder {side}?</translation>
    </message>
    <message>
        <source>{name} drew {card}</source>
        <translation>{name} zieht „{card}“</translation>
    </message>
    <message>
        <source>Will they follow it, or flip to {side}?</source>
        <translation>Befolgen oder auf {side} drehen?</translation>
    </message>
    <message>
        <source>Peek to see {name}’s die</source>
        <translation>Spicke, um den Würfel von {name} zu sehen</translation>
    </message>
    <message>
        <source>{names} share the pot</source>
        <translation>{names} teilen sich den Pott</translation>
    </message>
    <message>
        <source>You take the pot!</source>
        <translation>Du holst den Pott!</translation>
    </message>
    <message>
        <source>{names} takes the pot!</source>
        <translation>{names} holt den Pott!</translation>
    </message>
    <message>
        <source>The {die} wins {chips} each on {side}.</source>
        <translation>{side}: Die {die} holt je {chips}.</translation>
    </message>
    <message>
        <source>The {die} wins {chips} on {side}.</source>
        <translation>{side}: Die {die} holt {chips}.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Das war die letzte Runde.</translation>
    </message>
    <message>
        <source>You start the next round.</source>
        <translation>Du beginnst die nächste Runde.</translation>
    </message>
    <message>
        <source>{name} starts the next round.</source>
        <translation>{name} beginnt die nächste Runde.</translation>
    </message>
    <message>
        <source>Choose your number</source>
        <translation>Wähle deine Zahl</translation>
    </message>
    <message>
        <source>Hold the dial and slide, or hold Space and press the arrow keys</source>
        <translation>Regler halten und schieben oder Leertaste halten und Pfeiltasten drücken</translation>
    </message>
    <message>
        <source>Whose die will you look at?</source>
        <translation>Wessen Würfel siehst du dir an?</translation>
    </message>
    <message>
        <source>Choose the second cup</source>
        <translation>Wähle den zweiten Becher</translation>
    </message>
    <message>
        <source>Choose two cups to swap</source>
        <translation>Wähle zwei Becher zum Tauschen</translation>
    </message>
    <message>
        <source>Which cup gets shaken?</source>
        <translation>Welcher Becher wird geschüttelt?</translation>
    </message>
    <message>
        <source>Whose die will you ask about?</source>
        <translation>Nach wessen Würfel fragst du?</translation>
    </message>
    <message>
        <source>Whose die will everybody see?</source>
        <translation>Wessen Würfel sollen alle sehen?</translation>
    </message>
    <message>
        <source>Click a cup, or use the arrow keys and Enter</source>
        <translation>Klick auf einen Becher oder nimm Pfeiltasten und Enter</translation>
    </message>
    <message>
        <source>The token shows HIGH: the highest die wins</source>
        <translation>Bei HOCH gewinnt der höchste Würfel</translation>
    </message>
    <message>
        <source>The token shows LOW: the lowest die wins</source>
        <translation>Bei TIEF gewinnt der niedrigste Würfel</translation>
    </message>
    <message>
        <source>{card}: {effect}</source>
        <translation>{card}: {effect}</translation>
    </message>
    <message>
        <source>Round {round}: the last!</source>
        <translation>Runde {round}: die letzte!</translation>
    </message>
    <message>
        <source>Round {round} of {limit}</source>
        <translation>Runde {round} von {limit}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
    <message>
        <source>Pot: {count}</source>
        <translation>Pott: {count}</translation>
    </message>
    <message>
        <source>Deck: {count}</source>
        <translation>Stapel: {count}</translation>
    </message>
    <message>
        <source>Safe cards to go: {count}</source>
        <translation>Sichere Karten: {count}</translation>
    </message>
    <message>
        <source>GAME OVER is next!</source>
        <translation>Jetzt kommt GAME OVER!</translation>
    </message>
    <message>
        <source>GAME OVER next: 1 in {count}</source>
        <translation>GAME OVER: 1 von {count}</translation>
    </message>
    <message>
        <source>Hold to shake</source>
        <translation>Halten: schütteln</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>Befolgen</translation>
    </message>
    <message>
        <source>Flip to {side}</source>
        <translation>Auf {side} drehen</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Set my die</source>
        <translation>Würfel legen</translation>
    </message>
    <message>
        <source>{number} is free</source>
        <translation>Die {number} ist gratis</translation>
    </message>
    <message>
        <source>{number} costs a chip</source>
        <translation>Die {number} kostet einen Chip</translation>
    </message>
    <message>
        <source>4 to 9 only: you have no chip</source>
        <translation>Nur 4 bis 9: Du hast keinen Chip</translation>
    </message>
    <message>
        <source>Grab your cup and shake it, or hold Space. The die under it has twelve sides, and the best die takes the pot.</source>
        <translation>Greif deinen Becher und schüttle ihn, oder halte die Leertaste. Der Würfel darunter hat zwölf Seiten, und der beste holt den Pott.</translation>
    </message>
    <message>
        <source>On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, follow the card. If not, flip it.</source>
        <translation>Bei HOCH gewinnt der höchste Würfel, bei TIEF der niedrigste. Passt der Marker zu deinem Würfel, befolge die Karte. Sonst dreh ihn um.</translation>
    </message>
    <message>
        <source>First hold your cup, or hold P, to see your die. Cards can change it, so look often.</source>
        <translation>Halte erst deinen Becher oder P, um deinen Würfel zu sehen. Karten können ihn ändern, also schau oft nach.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, all the lids come off.</source>
        <translation>GAME OVER ist eine der letzten fünf Karten. Taucht sie auf, gehen alle Becher hoch.</translation>
    </message>
    <message>
        <source>Your die shows {die}</source>
        <translation>Dein Würfel zeigt {die}</translation>
    </message>
    <message>
        <source>{name}’s die shows {die}</source>
        <translation>Der Würfel von {name} zeigt {die}</translation>
    </message>
    <message>
        <source>Followed by {names}</source>
        <translation>Befolgt von {names}</translation>
    </message>
    <message>
        <source>Thrown away by {names}</source>
        <translation>Abgeworfen von {names}</translation>
    </message>
    <message>
        <source>{gone} of {copies} gone</source>
        <translation>{gone} von {copies} weg</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips}</source>
        <translation>{side} gewinnt: {chips} für {names}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips} each</source>
        <translation>{side} gewinnt: je {chips} für {names}</translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <translation>Würfel: {dice}</translation>
    </message>
    <message>
        <source>Daylight Robbery</source>
        <translation>Der große Coup</translation>
    </message>
    <message>
        <source>The biggest haul in one round: {count}</source>
        <translation>Die größte Beute in einer Runde: {count}</translation>
    </message>
    <message>
        <source>Pancake Chef</source>
        <translation>Pfannkuchenprofi</translation>
    </message>
    <message>
        <source>The most flips of the token: {count}</source>
        <translation>Den Marker am häufigsten gedreht: {count}</translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation>Knapp daneben</translation>
    </message>
    <message>
        <source>The most pots missed by one: {count}</source>
        <translation>Die meisten Pötte um eins verpasst: {count}</translation>
    </message>
    <message>
        <source>Right Die, Wrong Day</source>
        <translation>Guter Wurf, falscher Tag</translation>
    </message>
    <message>
        <source>The most pots lost to the token alone: {count}</source>
        <translation>Die meisten Pötte nur am Marker verloren: {count}</translation>
    </message>
    <message>
        <source>Shake, peek and bluff your way to the pot.</source>
        <translation>Schütteln, spicken, bluffen: Hol dir den Pott.</translation>
    </message>
    <message>
        <source>Cards that look</source>
        <translation>Karten zum Nachsehen</translation>
    </message>
    <message>
        <source>Cards that move cups</source>
        <translation>Karten, die Becher bewegen</translation>
    </message>
    <message>
        <source>Cards that shake</source>
        <translation>Karten zum Schütteln</translation>
    </message>
    <message>
        <source>Cards that cost chips</source>
        <translation>Karten, die Chips kosten</translation>
    </message>
    <message>
        <source>Shake, then peek</source>
        <translation>Schütteln, dann spicken</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup, or hold Space. Then hold the cup, or P, to peek whenever you like.</source>
        <translation>Alle legen einen Chip in den Pott und schütteln einen zwölfseitigen Würfel. Greif deinen Becher oder halte die Leertaste. Danach kannst du jederzeit spicken: Halte den Becher oder P.</translation>
    </message>
    <message>
        <source>HIGH or LOW?</source>
        <translation>HOCH oder TIEF?</translation>
    </message>
    <message>
        <source>The token says who will take the pot: the highest die, or the lowest. Every round starts on HIGH, and seldom stays there.</source>
        <translation>Der Marker sagt, wer den Pott holt: der höchste Würfel oder der niedrigste. Jede Runde beginnt mit HOCH, und dabei bleibt es selten.</translation>
    </message>
    <message>
        <source>Follow it, or flip</source>
        <translation>Befolgen oder drehen</translation>
    </message>
    <message>
        <source>On your turn, draw a card. Do what it says, or throw it away and flip the token. The others will draw their own conclusions.</source>
        <translation>Bist du dran, ziehst du eine Karte. Tu, was sie sagt, oder wirf sie ab und dreh den Marker um. Die anderen denken sich ihren Teil.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, the best die takes the pot, and ties share it. Once somebody is broke, the richest player wins.</source>
        <translation>GAME OVER ist eine der letzten fünf Karten. Taucht sie auf, holt der beste Würfel den Pott. Bei Gleichstand wird geteilt. Ist jemand pleite, gewinnt, wer die meisten Chips hat.</translation>
    </message>
    <message>
        <source>{name} flipped to {side}</source>
        <translation>{name} dreht auf {side}</translation>
    </message>
    <message>
        <source>{name} spied on {one}</source>
        <translation>{name} spickt bei {one}</translation>
    </message>
    <message>
        <source>{name} swapped cups with {one}</source>
        <translation>{name} tauscht mit {one}</translation>
    </message>
    <message>
        <source>{name} swapped {one} and {other}</source>
        <translation>{name} vertauscht {one} und {other}</translation>
    </message>
    <message>
        <source>{name} sent all cups left</source>
        <translation>{name} schiebt alle nach links</translation>
    </message>
    <message>
        <source>{name} sent all cups right</source>
        <translation>{name} schiebt alle nach rechts</translation>
    </message>
    <message>
        <source>{name} shook their own cup</source>
        <translation>{name} schüttelt bei sich</translation>
    </message>
    <message>
        <source>{name} shook {one}’s cup</source>
        <translation>{name} schüttelt bei {one}</translation>
    </message>
    <message>
        <source>{name} shook every cup</source>
        <translation>{name} schüttelt alle Becher</translation>
    </message>
    <message>
        <source>{name} asked: {one} had {low}–{high}</source>
        <translation>{name} fragt: {one} hatte {low}–{high}</translation>
    </message>
    <message>
        <source>{name} showed: {one} had {die}</source>
        <translation>{name} zeigt: {one} hatte {die}</translation>
    </message>
    <message>
        <source>{name} paid to set their die</source>
        <translation>{name} legt den Würfel und zahlt</translation>
    </message>
    <message>
        <source>{name} set their die for free</source>
        <translation>{name} legt den Würfel gratis</translation>
    </message>
    <message>
        <source>{name} made everybody pay</source>
        <translation>{name} lässt alle zahlen</translation>
    </message>
    <message>
        <source>You saw {one}’s die: {die}</source>
        <translation>Du hast bei {one} gesehen: {die}</translation>
    </message>
    <message>
        <source>You set your die to {die}</source>
        <translation>Du hast die {die} gelegt</translation>
    </message>
    <message>
        <source>Threw away {card}</source>
        <translation>„{card}“ abgeworfen</translation>
    </message>
    <message>
        <source>You have a new die. Peek to see it.</source>
        <translation>Du hast einen neuen Würfel. Spick mal.</translation>
    </message>
    <message>
        <source>New die! Peek</source>
        <translation>Neu! Spick mal</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Halten: ansehen</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is {low}.</source>
        <translation>{cup}: Alle wissen, dass der Würfel {low} zeigt.</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is from {low} to {high}.</source>
        <translation>{cup}: Alle wissen, dass der Würfel {low} bis {high} zeigt.</translation>
    </message>
    <message>
        <source>{cup}: peek to see this die.</source>
        <translation>{cup}: Spicke, um diesen Würfel zu sehen.</translation>
    </message>
    <message>
        <source>Private Eye</source>
        <translation>Spürnase</translation>
    </message>
    <message>
        <source>Switcheroo</source>
        <translation>Hütchenspiel</translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation>Linksverkehr</translation>
    </message>
    <message>
        <source>Right of Way</source>
        <translation>Rechtskurve</translation>
    </message>
    <message>
        <source>Shake-Up</source>
        <translation>Schüttelfrost</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Erdbeben</translation>
    </message>
    <message>
        <source>Hot or Cold</source>
        <translation>Heiß oder kalt</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Rampenlicht</translation>
    </message>
    <message>
        <source>Hocus Pocus</source>
        <translation>Hokuspokus</translation>
    </message>
    <message>
        <source>Sweetener</source>
        <translation>Nachschlag</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Look at another player’s die, in secret.</source>
        <translation>Sieh dir heimlich einen fremden Würfel an.</translation>
    </message>
    <message>
        <source>Make any two cups change places.</source>
        <translation>Lass zwei Becher die Plätze tauschen.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the left.</source>
        <translation>Alle geben ihren Becher nach links.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the right.</source>
        <translation>Alle geben ihren Becher nach rechts.</translation>
    </message>
    <message>
        <source>Shake any one cup again, even your own.</source>
        <translation>Schüttle einen Becher neu, auch deinen.</translation>
    </message>
    <message>
        <source>Every cup on the table is shaken again.</source>
        <translation>Alle Becher werden neu geschüttelt.</translation>
    </message>
    <message>
        <source>All learn if another player has 1–4, 5–8 or 9–12.</source>
        <translation>Alle erfahren, ob jemand 1–4, 5–8 oder 9–12 hat.</translation>
    </message>
    <message>
        <source>Show another player’s die to the whole table.</source>
        <translation>Zeig allen einen fremden Würfel.</translation>
    </message>
    <message>
        <source>Set your die: 4&#xa0;to&#xa0;9 is free, the rest cost a chip.</source>
        <translation>Leg deinen Würfel: 4 bis 9 gratis, sonst ein Chip.</translation>
    </message>
    <message>
        <source>Everybody adds a chip to the pot.</source>
        <translation>Alle legen einen Chip in den Pott.</translation>
    </message>
    <message>
        <source>Lids off: the best die takes the pot!</source>
        <translation>Becher hoch: Der beste Würfel holt den Pott!</translation>
    </message>
    <message numerus="yes">
        <source>%n chips</source>
        <extracomment>English singular: %n chip</extracomment>
        <translation>
            <numerusform>%n Chip</numerusform>
            <numerusform>%n Chips</numerusform>
        </translation>
    </message>
    <message>
        <source>HIGH</source>
        <translation>HOCH</translation>
    </message>
    <message>
        <source>LOW</source>
        <translation>TIEF</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Dein Becher</translation>
    </message>
    <message>
        <source>{name}’s cup</source>
        <translation>Becher von {name}</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your thumb. Then hold it to peek, whenever you like.</source>
        <translation>Alle legen einen Chip in den Pott und schütteln einen zwölfseitigen Würfel. Schüttle deinen Becher mit dem Daumen. Danach kannst du jederzeit spicken: Halte ihn gedrückt.</translation>
    </message>
    <message>
        <source>Shake it with your thumb, or just tap it</source>
        <translation>Mit dem Daumen schütteln oder einfach antippen</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Alle Züge</translation>
    </message>
    <message>
        <source>This round’s discards</source>
        <translation>Die Ablage dieser Runde</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Schütteln</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Halten: spicken</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Hier steht jeder Zug.</translation>
    </message>
    <message>
        <source>The story of the {die}</source>
        <translation>Die Geschichte der {die}</translation>
    </message>
    <message>
        <source>It was held in turn by {names}.</source>
        <translation>Der Reihe nach war sie bei {names}.</translation>
    </message>
    <message>
        <source>The {die} began in {holder}’s cup.</source>
        <translation>Die {die} lag zuerst bei {holder}.</translation>
    </message>
    <message>
        <source>The {die} never left {holder}’s cup.</source>
        <translation>Die {die} lag die ganze Zeit bei {holder}.</translation>
    </message>
    <message>
        <source>{name} conjured up the {die}.</source>
        <translation>{name} hat die {die} herbeigezaubert.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into their own cup.</source>
        <translation>{name} hat sich die {die} selbst erschüttelt.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into {holder}’s cup.</source>
        <translation>{name} hat die {die} für {holder} erschüttelt.</translation>
    </message>
    <message>
        <source>You gave it away with {card}!</source>
        <translation>Du hast sie mit „{card}“ verschenkt!</translation>
    </message>
    <message>
        <source>{name} gave it away with {card}!</source>
        <translation>{name} hat sie mit „{card}“ verschenkt!</translation>
    </message>
    <message>
        <source>You took it from {other} with {card}.</source>
        <translation>Du hast sie mit „{card}“ von {other} geholt.</translation>
    </message>
    <message>
        <source>{name} took it from {other} with {card}.</source>
        <translation>{name} hat sie mit „{card}“ von {other} geholt.</translation>
    </message>
    <message>
        <source>{name} sent it to {winner} with {card}.</source>
        <translation>{name} hat sie mit „{card}“ zu {winner} geschickt.</translation>
    </message>
    <message>
        <source>You flipped to {side}, but would have won on {other}!</source>
        <translation>Du hast auf {side} gedreht, hättest aber bei {other} gewonnen!</translation>
    </message>
    <message>
        <source>{name} flipped to {side}, but would have won on {other}!</source>
        <translation>{name} hat auf {side} gedreht, hätte aber bei {other} gewonnen!</translation>
    </message>
    <message>
        <source>You were one turn too late to flip to {other} and win.</source>
        <translation>Dir fehlte ein Zug, um auf {other} zu drehen und zu gewinnen.</translation>
    </message>
    <message>
        <source>{name} was one turn too late to flip to {other} and win.</source>
        <translation>{name} fehlte ein Zug, um auf {other} zu drehen und zu gewinnen.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost you the pot.</source>
        <translation>{flipper} hat auf {side} gedreht. Das kostete dich den Pott.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost {name} the pot.</source>
        <translation>{flipper} hat auf {side} gedreht. Das kostete {name} den Pott.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} you would have won.</source>
        <translation>Niemand hat gedreht. Bei {other} hättest du gewonnen.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} {name} would have won.</source>
        <translation>Niemand hat gedreht. Bei {other} hätte {name} gewonnen.</translation>
    </message>
    <message>
        <source>Who shuffles</source>
        <translation>Wer mischt</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Karten im Stapel</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Chips pro Kopf</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>CupScreen</name>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Somebody else first</source>
        <translation>Erst jemand anderes</translation>
    </message>
</context>
<context>
    <name>DealingScreen</name>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Gleich wird ausgeteilt…</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Bring in a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Start a new deck</source>
        <translation>Neues Deck</translation>
    </message>
</context>
<context>
    <name>DeckView</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Rename this deck</source>
        <translation>Deck umbenennen</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Deck exportieren</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Deck löschen</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Frage schreiben</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Eigene Kopie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n questions</source>
        <extracomment>English singular: %n question</extracomment>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Persönlich</translation>
    </message>
    <message>
        <source>Sticky situation</source>
        <translation>Heikle Situation</translation>
    </message>
    <message>
        <source>Reader&apos;s choice</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Für Erwachsene</translation>
    </message>
    <message>
        <source>{found} of {all}</source>
        <translation>{found} von {all}</translation>
    </message>
    <message>
        <source>{all}. Choose a card to change it.</source>
        <translation>{all}. Wähle eine Karte, um sie zu ändern.</translation>
    </message>
    <message>
        <source>No card has those words on it.</source>
        <translation>Auf keiner Karte stehen diese Wörter.</translation>
    </message>
    <message>
        <source>No cards yet. The best ones are about the people at your table.</source>
        <translation>Noch keine Karten. Die besten handeln von den Leuten an deinem Tisch.</translation>
    </message>
    <message>
        <source>Found no questions</source>
        <translation>Keine Fragen gefunden</translation>
    </message>
    <message>
        <source>Mend the list, and try again.</source>
        <translation>Korrigiere die Liste und versuch es noch mal.</translation>
    </message>
    <message>
        <source>Your deck of this name has all of them already.</source>
        <translation>Dein Deck mit diesem Namen enthält sie schon alle.</translation>
    </message>
    <message>
        <source>You have a deck of this name, and the new ones will join it.</source>
        <translation>Du hast ein Deck mit diesem Namen. Die neuen kommen dazu.</translation>
    </message>
    <message>
        <source>They will make a new deck. Nothing is saved until you say so.</source>
        <translation>Daraus wird ein neues Deck. Gespeichert wird erst, wenn du es sagst.</translation>
    </message>
    <message>
        <source>Found {questions}</source>
        <translation>{questions} gefunden</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>Add {questions}</source>
        <translation>{questions} hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <extracomment>English singular: %n skipped</extracomment>
        <translation>
            <numerusform>%n übersprungen</numerusform>
            <numerusform>%n übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <extracomment>English singular: %n to check</extracomment>
        <translation>
            <numerusform>%n zu prüfen</numerusform>
            <numerusform>%n zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Einen Blick wert</translation>
    </message>
    <message>
        <source>Skipped {place}</source>
        <translation>Übersprungen: {place}</translation>
    </message>
    <message>
        <source>Check {place}</source>
        <translation>Bitte prüfen: {place}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which players fill with their answers.</source>
        <extracomment>English singular: %n card has a ___, which players fill with their answers.</extracomment>
        <translation>
            <numerusform>%n Karte hat ein ___, das mit den Antworten gefüllt wird.</numerusform>
            <numerusform>%n Karten haben ein ___, das mit den Antworten gefüllt wird.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which is filled with somebody’s name.</source>
        <extracomment>English singular: %n card has a ___, which is filled with somebody’s name.</extracomment>
        <translation>
            <numerusform>%n Karte hat ein ___, das mit einem Namen gefüllt wird.</numerusform>
            <numerusform>%n Karten haben ein ___, das mit einem Namen gefüllt wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as {first}.</source>
        <translation>Das ist dasselbe wie {first}.</translation>
    </message>
    <message>
        <source>“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky.</source>
        <translation>„{category}“ ist keine Kategorie. Nimm 1, 2 oder 3 oder Allgemein, Persönlich oder Situation.</translation>
    </message>
    <message>
        <source>It has {length} characters, and a card holds {limit}.</source>
        <translation>Das sind {length} Zeichen, auf eine Karte passen {limit}.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>Hier stehen keine Wörter.</translation>
    </message>
    <message>
        <source>It has no question.</source>
        <translation>Hier steht keine Frage.</translation>
    </message>
    <message>
        <source>It asks for {count} answers, and players write one.</source>
        <translation>Hier werden {count} Antworten verlangt, im Spiel schreibt man eine.</translation>
    </message>
    <message>
        <source>It looks like a title or a note, not a question.</source>
        <translation>Das sieht nach Titel oder Notiz aus, nicht nach einer Frage.</translation>
    </message>
    <message>
        <source>Some of its letters were lost when the file was saved.</source>
        <translation>Beim Speichern der Datei gingen hier Buchstaben verloren.</translation>
    </message>
    <message>
        <source>The spreadsheet shows an error here. Type an apostrophe before the question.</source>
        <translation>Die Tabelle zeigt hier einen Fehler. Setz einen Apostroph vor die Frage.</translation>
    </message>
    <message>
        <source>It runs over into the next column. Put quotation marks round the question.</source>
        <translation>Die Frage reicht in die nächste Spalte. Setz sie in Anführungszeichen.</translation>
    </message>
    <message>
        <source>It opens a quotation mark and never closes it.</source>
        <translation>Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>This sheet has no column of questions.</source>
        <translation>Dieses Blatt hat keine Spalte mit Fragen.</translation>
    </message>
    <message>
        <source>It is an answer, not a question.</source>
        <translation>Das ist eine Antwort, keine Frage.</translation>
    </message>
    <message>
        <source>It is missing in this deck’s language, {language}.</source>
        <translation>Das fehlt in der Sprache dieses Decks ({language}).</translation>
    </message>
    <message>
        <source>It has no blank for a name, so it is not filed as personal.</source>
        <translation>Ohne Lücke für einen Namen zählt die Frage nicht als persönlich.</translation>
    </message>
    <message>
        <source>It has a blank for a name, so it is filed as personal.</source>
        <translation>Mit ihrer Lücke für einen Namen zählt die Frage als persönlich.</translation>
    </message>
    <message>
        <source>Topics such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Themen wie „{category}“ sind keine Kategorien, also entscheidet der Wortlaut.</translation>
    </message>
    <message>
        <source>Groups such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Gruppen wie „{category}“ sind keine Kategorien, also entscheidet der Wortlaut.</translation>
    </message>
    <message>
        <source>The file has several languages. Kept: {kept}. Left out: {others}.</source>
        <translation>Die Datei hat mehrere Sprachen. Behalten: {kept}. Ausgelassen: {others}.</translation>
    </message>
    <message>
        <source>The list “{name}” is left out, because it is not the list of questions.</source>
        <translation>Die Liste „{name}“ wird ausgelassen, denn sie ist nicht die Fragenliste.</translation>
    </message>
    <message>
        <source>This is read as a table, and the columns without questions are left out.</source>
        <translation>Das wird als Tabelle gelesen. Spalten ohne Fragen werden ausgelassen.</translation>
    </message>
    <message>
        <source>Its blank is for the answer, so it is shown as “…”. Cards like this: {count}.</source>
        <translation>Die Lücke steht für die Antwort und erscheint als „…“. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>The “@” is taken as a blank for a name. Cards like this: {count}.</source>
        <translation>Das „@“ gilt als Lücke für einen Namen. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>It names two players, but one name fills every blank. Cards like this: {count}.</source>
        <translation>Es kommen zwei Personen vor, aber ein Name füllt alle Lücken. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>Its formatting codes are turned into plain text. Cards like this: {count}.</source>
        <translation>Formatierungen werden zu einfachem Text. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>It ran over several lines, which are joined. Cards like this: {count}.</source>
        <translation>Mehrere Zeilen wurden zu einer verbunden. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>Its choices are joined to the question. Cards like this: {count}.</source>
        <translation>Die Auswahl wird an die Frage angehängt. Solche Karten: {count}.</translation>
    </message>
    <message>
        <source>An empty category is taken from the rows above, as under a merged cell.</source>
        <translation>Eine leere Kategorie wird von oben übernommen, wie bei verbundenen Zellen.</translation>
    </message>
    <message>
        <source>Question marks stand where letters may have been lost. Save it as UTF-8.</source>
        <translation>Wo Fragezeichen stehen, fehlen vielleicht Buchstaben. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say how its letters are stored. Check that they are right.</source>
        <translation>Die Datei nennt ihre Zeichenkodierung nicht. Prüfe, ob die Buchstaben stimmen.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Die Datei lässt sich nicht lesen: {cause}.</translation>
    </message>
    <message>
        <source>There are no questions in it.</source>
        <translation>Sie enthält keine Fragen.</translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the most that a deck may be.</source>
        <translation>Sie ist größer als {limit} MB. Mehr darf ein Deck nicht haben.</translation>
    </message>
    <message>
        <source>It has more than {limit} questions, the most that a deck may have.</source>
        <translation>Sie hat über {limit} Fragen. Mehr darf ein Deck nicht haben.</translation>
    </message>
    <message>
        <source>It has lists within lists more than {limit} deep, which no deck has.</source>
        <translation>Ihre Listen sind mehr als {limit} Ebenen tief verschachtelt. Das hat kein Deck.</translation>
    </message>
    <message>
        <source>It unpacks to far more than a deck may hold.</source>
        <translation>Entpackt ist sie viel größer, als ein Deck sein darf.</translation>
    </message>
    <message>
        <source>It is not a list of questions. Save it as plain text, CSV, xlsx or ods.</source>
        <translation>Das ist keine Fragenliste. Speichere sie als Text, CSV, xlsx oder ods.</translation>
    </message>
    <message>
        <source>It is an older or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>Das ist eine ältere oder passwortgeschützte Office-Datei. Speichere sie als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>Die Tabelle ist beschädigt oder hat ein Passwort. Speichere sie neu als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>Its letters are stored in a way that cannot be told. Save it again as UTF-8.</source>
        <translation>Ihre Zeichenkodierung ist nicht zu erkennen. Speichere sie neu als UTF-8.</translation>
    </message>
    <message>
        <source>The letters on {place} are damaged or in another encoding. Save it as UTF-8.</source>
        <translation>Die Buchstaben in {place} sind beschädigt oder anders kodiert. Speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>It is not valid {format}: see {place}.</source>
        <translation>Das ist kein gültiges {format}: siehe {place}.</translation>
    </message>
    <message>
        <source>Several columns could hold the questions. Write “Question” above the right one.</source>
        <translation>Mehrere Spalten könnten die Fragen enthalten. Schreib „Frage“ über die richtige.</translation>
    </message>
    <message>
        <source>It holds data, but no list of questions.</source>
        <translation>Sie enthält Daten, aber keine Fragenliste.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of WhatGUI. Update WhatGUI to open it.</source>
        <translation>Sie stammt aus einem neueren WhatGUI. Aktualisiere WhatGUI, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The deck is damaged: {cause}.</source>
        <translation>Das Deck ist beschädigt: {cause}.</translation>
    </message>
    <message>
        <source>This deck has that question already.</source>
        <translation>Diese Frage ist schon im Deck.</translation>
    </message>
    <message>
        <source>This deck cannot be changed. Make your own copy of it first.</source>
        <translation>Dieses Deck lässt sich nicht ändern. Mach erst eine eigene Kopie.</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}. Nothing was changed.</source>
        <translation>Speichern ging nicht: {cause}. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>item {number}</source>
        <translation>Eintrag {number}</translation>
    </message>
    <message>
        <source>sheet “{part}”, row {number}</source>
        <translation>Blatt „{part}“, Zeile {number}</translation>
    </message>
    <message>
        <source>“{part}”, item {number}</source>
        <translation>„{part}“, Eintrag {number}</translation>
    </message>
</context>
<context>
    <name>DecksDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Edit or add decks</source>
        <translation>Decks bearbeiten</translation>
    </message>
    <message>
        <source>Plenty of every kind of question for a whole game.</source>
        <translation>Genug Fragen jeder Art für ein ganzes Spiel.</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Bring in questions</source>
        <translation>Fragen importieren</translation>
    </message>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listen und Tabellen</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Eingefügte Fragen</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Deine Liste</translation>
    </message>
    <message>
        <source>Copy your questions first, one on each line. Then paste.</source>
        <translation>Kopiere zuerst deine Fragen, eine pro Zeile. Füge sie dann ein.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>DiscardsOverlay</name>
    <message>
        <source>This round’s discards</source>
        <translation>Die Ablage dieser Runde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>The log is in {folder}</source>
        <translation>Das Protokoll liegt in {folder}</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>PROBLEM</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>This network has only IPv6</source>
        <translation>Dieses Netzwerk hat nur IPv6</translation>
    </message>
    <message>
        <source>WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot.</source>
        <translation>WhatGUI braucht IPv4. Versuch ein anderes WLAN oder einen Handy-Hotspot.</translation>
    </message>
    <message>
        <source>This network does not let laptops search</source>
        <translation>Dieses Netzwerk lässt Laptops nicht suchen</translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows. If that fails too, use a phone’s hotspot.</source>
        <translation>Gib die Adresse ein, die beim Host steht. Klappt auch das nicht, nimm einen Handy-Hotspot.</translation>
    </message>
    <message>
        <source>WhatGUI is kept to some networks</source>
        <translation>WhatGUI ist auf bestimmte Netzwerke beschränkt</translation>
    </message>
    <message>
        <source>It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:</source>
        <translation>Es wurde mit --interface oder WHATGUI_INTERFACES gestartet und sieht Tische nur hier:</translation>
    </message>
    <message>
        <source>This laptop is not on a network</source>
        <translation>Dieser Laptop ist in keinem Netzwerk</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.</source>
        <translation>Geh ins selbe WLAN wie die anderen. Internet ist nicht nötig: Ein Handy-Hotspot reicht.</translation>
    </message>
    <message>
        <source>The network gave this laptop no address</source>
        <translation>Das Netzwerk hat diesem Laptop keine Adresse gegeben</translation>
    </message>
    <message>
        <source>Unless you are joined by a cable alone, leave the Wi-Fi and join it again.</source>
        <translation>Trenne das WLAN und verbinde dich neu, außer ihr seid nur per Kabel verbunden.</translation>
    </message>
    <message>
        <source>This laptop is on a network</source>
        <translation>Dieser Laptop ist in einem Netzwerk</translation>
    </message>
    <message>
        <source>Your friends’ addresses should begin with the same numbers as yours.</source>
        <translation>Die Adressen der anderen sollten mit denselben Zahlen beginnen wie deine.</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Virtual machines</source>
        <translation>Virtuelle Maschinen</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Nur dieser Laptop</translation>
    </message>
    <message>
        <source>A VPN is on</source>
        <translation>Ein VPN ist an</translation>
    </message>
    <message>
        <source>Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off for the evening, or let it allow the local network.</source>
        <translation>Manche VPNs verbergen die Laptops neben dir. Fehlt ein Tisch, schalte das VPN für heute aus oder erlaube darin das lokale Netzwerk.</translation>
    </message>
    <message>
        <source>This laptop may not send to the network</source>
        <translation>Dieser Laptop darf nicht ins Netzwerk senden</translation>
    </message>
    <message>
        <source>This laptop does not hear its own search</source>
        <translation>Dieser Laptop hört seine eigene Suche nicht</translation>
    </message>
    <message>
        <source>Its firewall is probably in the way.</source>
        <translation>Vermutlich ist seine Firewall im Weg.</translation>
    </message>
    <message>
        <source>It can search for tables</source>
        <translation>Er kann nach Tischen suchen</translation>
    </message>
    <message>
        <source>The search was sent without any trouble.</source>
        <translation>Die Suche ging problemlos raus.</translation>
    </message>
    <message>
        <source>It can host a table</source>
        <translation>Er kann einen Tisch eröffnen</translation>
    </message>
    <message>
        <source>WhatGUI can listen on port {port}.</source>
        <translation>WhatGUI ist auf Port {port} erreichbar.</translation>
    </message>
    <message>
        <source>Port {port} is taken or forbidden</source>
        <translation>Port {port} ist belegt oder gesperrt</translation>
    </message>
    <message>
        <source>You can join any table. If you host, friends will not see yours by themselves: they can type the address that your screen shows.</source>
        <translation>Du kannst überall mitspielen. Bist du Host, sehen die anderen deinen Tisch nicht von selbst: Sie können die Adresse auf deinem Bildschirm eingeben.</translation>
    </message>
    <message>
        <source>{name}’s table runs a newer WhatGUI</source>
        <translation>Am Tisch von {name} läuft ein neueres WhatGUI</translation>
    </message>
    <message>
        <source>Update WhatGUI on this laptop to join it.</source>
        <translation>Aktualisiere WhatGUI auf diesem Laptop, um mitzuspielen.</translation>
    </message>
    <message>
        <source>{name}’s table runs an older WhatGUI</source>
        <translation>Am Tisch von {name} läuft ein älteres WhatGUI</translation>
    </message>
    <message>
        <source>{name} must update WhatGUI.</source>
        <translation>{name} muss WhatGUI aktualisieren.</translation>
    </message>
    <message>
        <source>{name}’s table is on this laptop</source>
        <translation>Der Tisch von {name} ist auf diesem Laptop</translation>
    </message>
    <message>
        <source>Friends who cannot see it can type {address}. If they still cannot connect, let them through this laptop’s firewall.</source>
        <translation>Wer ihn nicht sieht, kann {address} eingeben. Klappt es trotzdem nicht, lass die anderen durch die Firewall dieses Laptops.</translation>
    </message>
    <message>
        <source>Found {name}’s table, but cannot connect</source>
        <translation>Tisch von {name} gefunden, aber keine Verbindung</translation>
    </message>
    <message>
        <source>The firewall on {name}’s laptop is in the way. “Check the network” in the menu there, or “whatgui doctor”, shows the steps for that laptop.

Or let somebody else host. Only the host’s laptop has to take calls.</source>
        <translation>Die Firewall auf dem Laptop von {name} ist im Weg. „Netzwerk prüfen“ im Menü dort oder „whatgui doctor“ zeigt die Schritte für diesen Laptop.

Oder jemand anderes wird Host. Nur der Laptop des Hosts muss Verbindungen annehmen.</translation>
    </message>
    <message>
        <source>{name}’s table answers</source>
        <translation>Der Tisch von {name} antwortet</translation>
    </message>
    <message>
        <source>It is at {address}, and nothing is in the way. Go back and join it.</source>
        <translation>Er ist unter {address} erreichbar, nichts ist im Weg. Geh zurück und spiel mit.</translation>
    </message>
    <message>
        <source>Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must click Host. If somebody has, type the address that their screen shows.</source>
        <translation>Andere Laptops mit WhatGUI sind zu hören, das WLAN ist also in Ordnung. Jemand von euch muss auf „Tisch eröffnen“ klicken. Ist das schon passiert, gib die Adresse ein, die dort steht.</translation>
    </message>
    <message>
        <source>Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try typing the address that their screen shows.

Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. A phone’s hotspot gets round the first.</source>
        <translation>Prüfe, ob jemand auf „Tisch eröffnen“ geklickt hat und ihr im selben WLAN seid. Gib dann die Adresse ein, die dort steht.

Gastnetze, etwa in Hotels und Cafés, trennen Laptops voneinander, ein VPN manchmal auch. Gegen Ersteres hilft ein Handy-Hotspot.</translation>
    </message>
    <message>
        <source>A firewall can hide a table too, the host’s above all. On this laptop:</source>
        <translation>Auch eine Firewall kann einen Tisch verbergen, vor allem die des Hosts. Auf diesem Laptop:</translation>
    </message>
    <message>
        <source>No table answers</source>
        <translation>Kein Tisch antwortet</translation>
    </message>
    <message>
        <source>1. Open Windows Security, then Firewall &amp; network protection.
2. Choose “Allow an app through firewall”, then Change settings.
3. Tick WhatGUI (or Python), under both Private and Public.</source>
        <translation>1. Öffne Windows-Sicherheit, dann Firewall- &amp; Netzwerkschutz.
2. Wähle „Zugriff von App durch Firewall zulassen“, dann „Einstellungen ändern“.
3. Hake WhatGUI (oder Python) unter Privat und Öffentlich an.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Network, Firewall and Options.
2. Turn off “Block all incoming connections”.
3. Set WhatGUI (or Python) to “Allow incoming connections”.</source>
        <translation>1. Öffne die Systemeinstellungen, dann Netzwerk, Firewall und Optionen.
2. Schalte „Alle eingehenden Verbindungen blockieren“ aus.
3. Stelle WhatGUI (oder Python) auf „Eingehende Verbindungen erlauben“.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Privacy &amp; Security, then Local Network.
2. Turn on WhatGUI (or Terminal, if you start it from there).
3. Quit WhatGUI, and open it again.</source>
        <translation>1. Öffne die Systemeinstellungen, dann Datenschutz &amp; Sicherheit, dann Lokales Netzwerk.
2. Schalte WhatGUI ein (oder Terminal, wenn du es dort startest).
3. Beende WhatGUI und öffne es wieder.</translation>
    </message>
    <message>
        <source>1. Turn off any VPN, or let it allow the local network.
2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.</source>
        <translation>1. Schalte jedes VPN aus oder erlaube darin das lokale Netzwerk.
2. Blockiert eine Firewall oder ein Schutzprogramm ausgehende Verbindungen, erlaube dort WhatGUI.</translation>
    </message>
    <message>
        <source>In any firewall, open UDP and TCP ports {first} to {last}.</source>
        <translation>Öffne in jeder Firewall die UDP- und TCP-Ports {first} bis {last}.</translation>
    </message>
    <message>
        <source>In a terminal, type:</source>
        <translation>Gib in einem Terminal ein:</translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Warum sehe ich den Tisch nicht?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Copy findings and log</source>
        <translation>Befund und Protokoll kopieren</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Listening for tables</source>
        <translation>Suche nach Tischen</translation>
    </message>
    <message>
        <source>This takes a few seconds. It helps if a friend has clicked Host.</source>
        <translation>Das dauert ein paar Sekunden. Am besten hat schon jemand einen Tisch eröffnet.</translation>
    </message>
    <message>
        <source>Copied. It holds no answers, dice or secret keys.</source>
        <translation>Kopiert. Es enthält keine Antworten, Würfel oder geheimen Schlüssel.</translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Friends on this Wi-Fi appear here as soon as they open WhatGUI.</source>
        <translation>Wer in diesem WLAN WhatGUI öffnet, erscheint sofort hier.</translation>
    </message>
    <message>
        <source>Let everybody in</source>
        <translation>Alle reinlassen</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>An der Tür</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Publikum</translation>
    </message>
    <message>
        <source>A laptop is missing? They can type:</source>
        <translation>Fehlt ein Laptop? Dort eingeben:</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Dieser Laptop ist in keinem Netzwerk.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi</source>
        <translation>Geh ins WLAN</translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} klopft an</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>GameBox</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} Personen</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>{fewest} bis {most} Personen</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rounds that did not fit: {count}</source>
        <translation>Runden, die nicht mehr passten: {count}</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Gespeichert als {name}</translation>
    </message>
    <message>
        <source>It could not be saved there: {why}. Try another folder.</source>
        <translation>Dort ging das Speichern nicht: {why}. Versuch einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Save the keepsake</source>
        <translation>Andenken speichern</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Auszeichnungen</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Die Runden</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Runde {round}</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>No games yet.
Finish one, and its keepsake will be here.</source>
        <translation>Noch keine Spiele.
Spiel eins zu Ende, dann liegt hier sein Andenken.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Als Webseite speichern</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Als Bild speichern</translation>
    </message>
    <message>
        <source>Not all games could be stored; the disk may be full. Save them elsewhere.</source>
        <translation>Nicht alle Spiele wurden gesichert, vielleicht ist die Festplatte voll. Speichere sie woanders.</translation>
    </message>
    <message>
        <source>Games that are damaged or from a newer WhatGUI, and not shown: {count}</source>
        <translation>Nicht gezeigt, weil beschädigt oder aus einem neueren WhatGUI: {count}</translation>
    </message>
    <message>
        <source>Pick a game to open its keepsake.</source>
        <translation>Wähle ein Spiel, um sein Andenken zu öffnen.</translation>
    </message>
    <message>
        <source>It goes from this laptop for good. The other players keep theirs.</source>
        <translation>Es verschwindet endgültig von diesem Laptop. Die anderen behalten ihres.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>It could not be deleted: {why}</source>
        <translation>Löschen ging nicht: {why}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Same as this laptop</source>
        <translation>Wie dieser Laptop</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message numerus="yes">
        <source>%n playing now</source>
        <extracomment>English singular: %n playing now</extracomment>
        <translation>
            <numerusform>%n spielt gerade</numerusform>
            <numerusform>%n spielen gerade</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the table</source>
        <extracomment>English singular: %n at the table</extracomment>
        <translation>
            <numerusform>%n am Tisch</numerusform>
            <numerusform>%n am Tisch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Party games for laptops round one table</source>
        <translation>Partyspiele für Laptops an einem Tisch</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Play on this laptop</source>
        <translation>An diesem Laptop spielen</translation>
    </message>
    <message>
        <source>Practise with bots</source>
        <translation>Mit Bots üben</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Type your name, so that the host can see you and let you in.</source>
        <translation>Gib deinen Namen ein, damit der Host dich sieht und reinlässt.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Hosting anew replaces it.</source>
        <translation>Ein neuer Tisch ersetzt ihn.</translation>
    </message>
    <message>
        <source>Your last table</source>
        <translation>Dein letzter Tisch</translation>
    </message>
    <message>
        <source>{game} · Round {round}
Hosting anew replaces it.</source>
        <translation>{game} · Runde {round}
Ein neuer Tisch ersetzt es.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Angefangenes Spiel</translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation>Dieses Spiel verwerfen?</translation>
    </message>
    <message>
        <source>It cannot be resumed after.</source>
        <translation>Danach lässt es sich nicht mehr fortsetzen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Pick a game. It is a short one, and starts at once.</source>
        <translation>Wähle ein Spiel. Es ist kurz und geht sofort los.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A new table replaces the unfinished game on this laptop.</source>
        <translation>Ein neuer Tisch ersetzt das angefangene Spiel auf diesem Laptop.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Neu anfangen?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Originalregeln</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Per Zufall</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>___ is for the answer</source>
        <translation>___ steht für die Antwort</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Deckname</translation>
    </message>
    <message>
        <source>The deck’s name</source>
        <translation>Name des Decks</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>{name} invites you to play</source>
        <translation>{name} lädt dich zum Spielen ein</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>KeepsakeView</name>
    <message>
        <source>The rounds</source>
        <translation>Die Runden</translation>
    </message>
</context>
<context>
    <name>LeavePrompt</name>
    <message>
        <source>Who takes the table?</source>
        <translation>Wer übernimmt den Tisch?</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Close WhatGUI?</source>
        <translation>WhatGUI schließen?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Tisch verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Pick the laptop that carries on. This round starts again there.</source>
        <translation>Wähle den Laptop, der weitermacht. Dort beginnt diese Runde neu.</translation>
    </message>
    <message>
        <source>Pick the laptop that carries on as the host.</source>
        <translation>Wähle den Laptop, der als Host weitermacht.</translation>
    </message>
    <message>
        <source>The game stops here. It is saved, and Home will offer to resume it.</source>
        <translation>Das Spiel stoppt hier. Es wird gespeichert, und du kannst es auf der Startseite fortsetzen.</translation>
    </message>
    <message>
        <source>The table closes for everybody.</source>
        <translation>Der Tisch wird für alle geschlossen.</translation>
    </message>
    <message>
        <source>Your seats are kept. Open WhatGUI again to go back to them.</source>
        <translation>Eure Plätze bleiben reserviert. Öffne WhatGUI wieder, um zurückzukehren.</translation>
    </message>
    <message>
        <source>Everybody who plays on this laptop leaves with you.</source>
        <translation>Alle, die an diesem Laptop spielen, gehen mit dir.</translation>
    </message>
    <message>
        <source>Your seat is kept. Open WhatGUI again to go back to it.</source>
        <translation>Dein Platz bleibt reserviert. Öffne WhatGUI wieder, um zurückzukehren.</translation>
    </message>
    <message>
        <source>The game goes on without you, and a bot may play your seat.</source>
        <translation>Das Spiel geht ohne dich weiter. Vielleicht springt ein Bot für dich ein.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>LibraryView</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Got a list of your own? Drop the file anywhere on this window.</source>
        <translation>Du hast eine eigene Liste? Zieh die Datei einfach in dieses Fenster.</translation>
    </message>
    <message>
        <source>They’re in, and ticked for the next game.</source>
        <translation>Sie sind drin und fürs nächste Spiel angehakt.</translation>
    </message>
    <message>
        <source>They’re in. Tick this deck in the lobby to play with it.</source>
        <translation>Sie sind drin. Hake das Deck in der Lobby an, um damit zu spielen.</translation>
    </message>
    <message>
        <source>{file} is left out. {why}</source>
        <translation>{file} wurde ausgelassen. {why}</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Ein neues Deck</translation>
    </message>
    <message>
        <source>Our questions</source>
        <translation>Unsere Fragen</translation>
    </message>
    <message>
        <source>{name}, my way</source>
        <translation>{name}, auf meine Art</translation>
    </message>
    <message>
        <source>This copy is yours to change.</source>
        <translation>Diese Kopie kannst du ändern.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation>„{name}“ ist gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Change this card</source>
        <translation>Karte ändern</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Eine neue Karte</translation>
    </message>
    <message>
        <source>The card is deleted. Undo brings it back.</source>
        <translation>Die Karte ist gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>WhatGUI deck</source>
        <translation>WhatGUI-Deck</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Deck exportieren</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Gespeichert als {file}.</translation>
    </message>
</context>
<context>
    <name>LineupDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>the host’s own</source>
        <translation>eigene vom Host</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Going through the questions…</source>
        <translation>Die Fragen werden durchgesehen…</translation>
    </message>
    <message>
        <source>{deck} lends what is missing: {categories}.</source>
        <translation>{deck} ergänzt, was fehlt: {categories}.</translation>
    </message>
    <message>
        <source>Too few, so some will come round again: {categories}.</source>
        <translation>Zu wenige, manche kommen also doppelt: {categories}.</translation>
    </message>
    <message>
        <source>Pick who plays</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>More players than seats</source>
        <translation>Mehr Leute als Plätze</translation>
    </message>
    <message>
        <source>Pick who plays this game. The others watch, and keep their places.</source>
        <translation>Wähle, wer diesmal spielt. Die anderen schauen zu und bleiben am Tisch.</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Mehr Runden</translation>
    </message>
    <message>
        <source>More questions than rounds</source>
        <translation>Mehr Fragen als Runden</translation>
    </message>
    <message numerus="yes">
        <source>%n were slipped in, and each needs a round of its own.</source>
        <extracomment>English singular: %n was slipped in, and needs a round of its own.</extracomment>
        <translation>
            <numerusform>%n wurde eingeschmuggelt und braucht eine eigene Runde.</numerusform>
            <numerusform>%n wurden eingeschmuggelt, und jede braucht eine eigene Runde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are knocking</source>
        <extracomment>English singular: %n is knocking</extracomment>
        <translation>
            <numerusform>%n klopft an</numerusform>
            <numerusform>%n klopfen an</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} klopft an</translation>
    </message>
    <message>
        <source>Let them in at the door, or turn them away.</source>
        <translation>Mach die Tür auf oder lehne ab.</translation>
    </message>
    <message>
        <source>One table is enough for everybody. Join theirs?</source>
        <translation>Ein Tisch reicht für alle. Willst du rübergehen?</translation>
    </message>
    <message>
        <source>One table is enough. Call them over to yours.</source>
        <translation>Ein Tisch reicht. Hol die anderen an deinen.</translation>
    </message>
    <message>
        <source>{name} is hosting too</source>
        <translation>{name} hat auch einen Tisch</translation>
    </message>
    <message>
        <source>Waiting for the game to start</source>
        <translation>Gleich geht das Spiel los</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>Warten, bis {name} startet</translation>
    </message>
    <message>
        <source>You are watching. The host can give you a seat.</source>
        <translation>Du schaust zu. Der Host kann dir einen Platz geben.</translation>
    </message>
    <message>
        <source>You sit this game out, and keep your place for the next.</source>
        <translation>Du setzt dieses Spiel aus und behältst deinen Platz fürs nächste.</translation>
    </message>
    <message>
        <source>You’re in! Meanwhile, slip in a question of your own.</source>
        <translation>Du bist dabei! Schmuggle solange eine eigene Frage ein.</translation>
    </message>
    <message>
        <source>You’re in! Make yourself comfortable.</source>
        <translation>Du bist dabei! Mach es dir bequem.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more players</source>
        <extracomment>English singular: Needs %n more player</extracomment>
        <translation>
            <numerusform>Es fehlt noch %n Person</numerusform>
            <numerusform>Es fehlen noch %n Leute</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many are sitting out. Change who plays.</source>
        <translation>Zu viele setzen aus. Ändere, wer spielt.</translation>
    </message>
    <message>
        <source>Invite friends as they appear at the door, or add a bot.</source>
        <translation>Lade ein, wer an der Tür erscheint, oder hol einen Bot dazu.</translation>
    </message>
    <message>
        <source>Gather your players</source>
        <translation>Trommle deine Leute zusammen</translation>
    </message>
    <message>
        <source>Away: {names}. Wait for them, or click a seat to remove it.</source>
        <translation>Abwesend: {names}. Warte oder klick auf einen Platz, um ihn zu räumen.</translation>
    </message>
    <message>
        <source>Drag the seats into the order of your real table.</source>
        <translation>Zieh die Plätze in die Reihenfolge an eurem echten Tisch.</translation>
    </message>
    <message>
        <source>Start when everybody is here</source>
        <translation>Starte, wenn alle da sind</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Flott</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Gewieft</translation>
    </message>
    <message>
        <source>Usually {low} to {high} min</source>
        <translation>Meist {low} bis {high} Min.</translation>
    </message>
    <message>
        <source>About {minutes} min</source>
        <translation>Etwa {minutes} Min.</translation>
    </message>
    <message numerus="yes">
        <source>About %n minutes</source>
        <extracomment>English singular: About %n minute</extracomment>
        <translation>
            <numerusform>Etwa %n Minute</numerusform>
            <numerusform>Etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>No house rules.</source>
        <translation>Keine Hausregeln.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Kurzes Spiel</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Zeitlimit</translation>
    </message>
    <message numerus="yes">
        <source>{names} have a WhatGUI that is too old for: {features}.</source>
        <extracomment>English singular: {names}’s WhatGUI is too old for: {features}.</extracomment>
        <translation>
            <numerusform>Das WhatGUI von {names} ist zu alt für: {features}.</numerusform>
            <numerusform>{names} haben ein WhatGUI, das zu alt ist für: {features}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Frage einschmuggeln</translation>
    </message>
    <message>
        <source>It is sure to come up, and nobody is told who wrote it.
Type ___ where a name should go.</source>
        <translation>Sie kommt sicher dran, und niemand erfährt, von wem sie ist.
Schreib ___, wo ein Name hin soll.</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Deine Frage</translation>
    </message>
    <message>
        <source>What would ___ never lend to anybody?</source>
        <translation>Was würde ___ niemals verleihen?</translation>
    </message>
    <message>
        <source>Slip it in</source>
        <translation>Einschmuggeln</translation>
    </message>
    <message>
        <source>Take back question {number}</source>
        <translation>Frage {number} zurücknehmen</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Halten: spicken</translation>
    </message>
    <message>
        <source>That one is in already.</source>
        <translation>Die ist schon drin.</translation>
    </message>
    <message>
        <source>Your hand is full. Take one back to make room.</source>
        <translation>Deine Hand ist voll. Nimm eine zurück, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>How we play</source>
        <translation>So spielen wir</translation>
    </message>
    <message>
        <source>Mix the decks</source>
        <translation>Decks kombinieren</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message numerus="yes">
        <source>%n picked for {most} seats. The others keep their places.</source>
        <extracomment>English singular: %n picked for {most} seats. The others keep their places.</extracomment>
        <translation>
            <numerusform>%n für {most} Plätze gewählt. Die anderen bleiben am Tisch.</numerusform>
            <numerusform>%n für {most} Plätze gewählt. Die anderen bleiben am Tisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>How well should this bot play?</source>
        <translation>Wie gut soll dieser Bot spielen?</translation>
    </message>
    <message>
        <source>Striking out a name puts a number in its place.
Whoever is removed can knock again.</source>
        <translation>Ein gestrichener Name wird durch eine Nummer ersetzt.
Wer entfernt wird, kann wieder anklopfen.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Change who plays</source>
        <translation>Ändern, wer spielt</translation>
    </message>
    <message>
        <source>Join their table instead</source>
        <translation>Zum anderen Tisch</translation>
    </message>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Noch jemand an diesem Laptop</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Frage einschmuggeln</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Wird gemischt…</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Siege heute: {wins}</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Click for more.</source>
        <translation>Ziehen oder Pfeiltasten nehmen. Klick für mehr.</translation>
    </message>
</context>
<context>
    <name>LocalPlayersCard</name>
    <message>
        <source>Who plays on this laptop?</source>
        <translation>Wer spielt an diesem Laptop?</translation>
    </message>
    <message>
        <source>You pass it round, and each of you sees only your own secrets.</source>
        <translation>Ihr reicht ihn herum, und alle sehen nur ihre eigenen Geheimnisse.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Klopf, klopf…</translation>
    </message>
    <message>
        <source>Take {name} off</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>Played here before</source>
        <translation>Schon mal dabei</translation>
    </message>
    <message>
        <source>Add {name} again</source>
        <translation>{name} wieder dazuholen</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Red heart</source>
        <translation>Rotes Herz</translation>
    </message>
    <message>
        <source>Blue fish</source>
        <translation>Blauer Fisch</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Gelber Stern</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Grünes Blatt</translation>
    </message>
    <message>
        <source>Purple moon</source>
        <translation>Lila Mond</translation>
    </message>
    <message>
        <source>Orange cat</source>
        <translation>Orange Katze</translation>
    </message>
    <message>
        <source>Turquoise bolt</source>
        <translation>Türkiser Blitz</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Rosa Blume</translation>
    </message>
    <message>
        <source>White ghost</source>
        <translation>Weißes Gespenst</translation>
    </message>
    <message>
        <source>Lime note</source>
        <translation>Hellgrüne Note</translation>
    </message>
    <message>
        <source>Indigo rocket</source>
        <translation>Indigoblaue Rakete</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Brauner Pilz</translation>
    </message>
    <message>
        <source>Magenta gem</source>
        <translation>Pinker Edelstein</translation>
    </message>
    <message>
        <source>Ice-blue cloud</source>
        <translation>Eisblaue Wolke</translation>
    </message>
    <message>
        <source>Mint tree</source>
        <translation>Mintgrüner Baum</translation>
    </message>
    <message>
        <source>Peach paw</source>
        <translation>Pfirsichfarbene Pfote</translation>
    </message>
    <message>
        <source>Grey boat</source>
        <translation>Graues Boot</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Namen streichen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>MoveControls</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Put this name in the blank</source>
        <translation>Diesen Namen in die Lücke setzen</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The deck’s name</source>
        <translation>Name des Decks</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Call it that</source>
        <translation>So soll es heißen</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Choose your colour</source>
        <translation>Wähle deine Farbe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Pick your piece</source>
        <translation>Wähle deine Figur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This laptop has no voice for {language}. Add one in the system’s settings.</source>
        <translation>Dieser Laptop hat keine Stimme für {language}. Füge in den Systemeinstellungen eine hinzu.</translation>
    </message>
    <message>
        <source>The narrator is on.</source>
        <translation>Die Vorlesestimme ist an.</translation>
    </message>
</context>
<context>
    <name>NearbyPanel</name>
    <message>
        <source>Tables nearby</source>
        <translation>Tische in der Nähe</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse</translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation>Die Adresse des Tischs</translation>
    </message>
    <message>
        <source>Address on the host’s screen</source>
        <translation>Adresse, die beim Host steht</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Warum sehe ich den Tisch nicht?</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>It runs a newer WhatGUI. Update this laptop to join.</source>
        <translation>Dort läuft ein neueres WhatGUI. Aktualisiere es hier, um mitzuspielen.</translation>
    </message>
    <message>
        <source>It runs an older WhatGUI. Its host must update.</source>
        <translation>Dort läuft ein älteres WhatGUI. Der Host muss aktualisieren.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was tun?</translation>
    </message>
    <message>
        <source>Found, but cannot connect</source>
        <translation>Gefunden, aber keine Verbindung</translation>
    </message>
    <message>
        <source>Going back to your seat…</source>
        <translation>Zurück an deinen Platz…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Knocking… The host will let you in.</source>
        <translation>Klopf, klopf… Der Host lässt dich gleich rein.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>Gleich geschafft</translation>
    </message>
    <message>
        <source>Your knock shows on the host’s screen.</source>
        <translation>Der Host sieht, dass du anklopfst.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Setz dich dazu</translation>
    </message>
    <message>
        <source>Join to play, or just watch.</source>
        <translation>Spiel mit oder schau einfach zu.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Kein Netzwerk</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet. You can practise with bots meanwhile.</source>
        <translation>Geh ins selbe WLAN wie die anderen. Internet ist nicht nötig. Bis dahin kannst du mit Bots üben.</translation>
    </message>
    <message>
        <source>This Wi-Fi will not do</source>
        <translation>Dieses WLAN geht nicht</translation>
    </message>
    <message>
        <source>Ask for the address</source>
        <translation>Frag nach der Adresse</translation>
    </message>
    <message>
        <source>This laptop may not use the network</source>
        <translation>Dieser Laptop darf nicht ins Netzwerk</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Noch kein Tisch</translation>
    </message>
    <message>
        <source>Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall can hide a table. The address on the host’s screen may still work.</source>
        <translation>Hat jemand in diesem WLAN einen Tisch eröffnet? Gastnetz, VPN oder Firewall können ihn verbergen. Die Adresse, die beim Host steht, klappt vielleicht trotzdem.</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>Suche nach Tischen…</translation>
    </message>
    <message>
        <source>When a friend on this Wi-Fi hosts, their table appears here.</source>
        <translation>Eröffnet jemand in diesem WLAN einen Tisch, erscheint er hier.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Unter {address} antwortet kein Tisch. Vergleiche mit der Adresse beim Host.</translation>
    </message>
    <message>
        <source>The table answers, but the host’s firewall keeps this laptop out.</source>
        <translation>Der Tisch antwortet, aber die Firewall des Hosts sperrt diesen Laptop aus.</translation>
    </message>
    <message>
        <source>On the host’s laptop:</source>
        <translation>Auf dem Laptop des Hosts:</translation>
    </message>
    <message>
        <source>If theirs is another system, “Check the network” in their menu has the steps.</source>
        <translation>Läuft dort ein anderes System, zeigt „Netzwerk prüfen“ im Menü dort die Schritte.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>Lost touch with the table. Reconnecting…</source>
        <translation>Kein Kontakt zum Tisch. Neuer Versuch…</translation>
    </message>
    <message>
        <source>The host’s laptop is silent</source>
        <translation>Der Laptop des Hosts schweigt</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Adresse eingeben</translation>
    </message>
    <message>
        <source>Carry on from this laptop</source>
        <translation>Hier weitermachen</translation>
    </message>
    <message>
        <source>Wait, and you go back to your seat when it returns. If it is gone for good, one player carries on and the rest follow. This round then starts again.</source>
        <translation>Wenn du wartest, kommst du an deinen Platz, sobald er zurück ist. Bleibt er weg, macht ein Laptop weiter, und die anderen folgen. Diese Runde beginnt dann neu.</translation>
    </message>
    <message>
        <source>Moving to {name}’s laptop: {here} of {needed} so far</source>
        <translation>Umzug zum Laptop von {name}: bisher {here} von {needed}</translation>
    </message>
    <message>
        <source>Gathering the players: {here} of {needed} so far</source>
        <translation>Alle sammeln sich: bisher {here} von {needed}</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Ohne den Rest weiter</translation>
    </message>
    <message>
        <source>Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. If not, its firewall may be in the way, and another player can try.</source>
        <translation>Niemand ist gekommen. Läuft das Spiel bei den anderen noch, prüfe das WLAN dieses Laptops. Sonst stört vielleicht seine Firewall, und jemand anderes kann es versuchen.</translation>
    </message>
    <message>
        <source>Anybody who is left behind can type this address: {address}</source>
        <translation>Wer zurückbleibt, kann diese Adresse eingeben: {address}</translation>
    </message>
    <message>
        <source>{name} asks to watch</source>
        <translation>{name} möchte zuschauen</translation>
    </message>
    <message>
        <source>{name} asks to play</source>
        <translation>{name} möchte mitspielen</translation>
    </message>
    <message>
        <source>{name} asks for their seat back</source>
        <translation>{name} möchte den Platz zurück</translation>
    </message>
    <message>
        <source>Check that it is really them: this phone will get that seat and its secrets.</source>
        <translation>Prüfe, ob das stimmt: Dieses Handy bekommt den Platz samt Geheimnissen.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Herein</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} ist wieder da</translation>
    </message>
    <message>
        <source>{name} has no seat yet</source>
        <translation>{name} hat noch keinen Platz</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} ist gegangen</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name} ist abwesend</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>The host has paused the game</source>
        <translation>Der Host hat das Spiel pausiert</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>Das Spiel macht Pause</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Du bist jetzt Host.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>{name} ist jetzt Host.</translation>
    </message>
    <message>
        <source>The game ends after this round.</source>
        <translation>Das Spiel endet nach dieser Runde.</translation>
    </message>
    <message>
        <source>You play from the next round.</source>
        <translation>Du spielst ab der nächsten Runde mit.</translation>
    </message>
</context>
<context>
    <name>NumberDial</name>
    <message>
        <source>Hold to choose your number</source>
        <translation>Halten und Zahl wählen</translation>
    </message>
    <message>
        <source>Hold Space and press the arrow keys</source>
        <translation>Leertaste halten und Pfeiltasten drücken</translation>
    </message>
</context>
<context>
    <name>OwnerList</name>
    <message>
        <source>Owned up</source>
        <translation>Geständnisse</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <translation>Andere Farbe wählen</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Nur zuschauen</translation>
    </message>
    <message>
        <source>Type your name, and pull up a chair.</source>
        <translation>Gib deinen Namen ein und setz dich dazu.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>Playing already? Ask the host for your seat back.</source>
        <translation>Du spielst schon mit? Bitte den Host um deinen Platz.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Klopf, klopf…</translation>
    </message>
    <message>
        <source>The host will let you in. Your knock shows on their screen.</source>
        <translation>Der Host lässt dich gleich rein. Dein Klopfen ist dort zu sehen.</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Tisch von {name}</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Setz dich dazu</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>The table is waiting for them</source>
        <translation>Der Tisch wartet auf diese Person</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Mitspielende und Punkte</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Sekunden übrig</translation>
    </message>
    <message>
        <source>Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again.</source>
        <translation>Dein Platz bleibt reserviert. Dauert es länger, prüfe das WLAN oder scanne den Code neu.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Dein Platz ist in einem anderen Tab offen.</translation>
    </message>
    <message>
        <source>The host has given your seat to another phone.</source>
        <translation>Der Host hat deinen Platz einem anderen Handy gegeben.</translation>
    </message>
    <message>
        <source>The host has switched phones off. Your seat is kept.</source>
        <translation>Der Host lässt keine Handys mehr zu. Dein Platz bleibt reserviert.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keepsake</source>
        <translation>Andenken</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>Der Host wählt, wie es weitergeht.</translation>
    </message>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Gleich wird ausgeteilt…</translation>
    </message>
    <message>
        <source>{game} cannot be played in a browser. Use a laptop, or wait for the next game.</source>
        <translation>{game} geht nicht im Browser. Nimm einen Laptop oder warte aufs nächste Spiel.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Du schaust bei diesem Spiel zu.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>PassRound</name>
    <message>
        <source>Who takes the laptop?</source>
        <translation>Wer nimmt den Laptop?</translation>
    </message>
    <message>
        <source>Anybody here can take it, to look at their own secrets.</source>
        <translation>Alle hier können ihn nehmen, um ihre Geheimnisse anzusehen.</translation>
    </message>
    <message>
        <source>Their move</source>
        <translation>Ist dran</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Hinstellen</translation>
    </message>
    <message>
        <source>Choose only yourself.</source>
        <translation>Wähle nur dich selbst.</translation>
    </message>
    <message>
        <source>Whose question is it?</source>
        <translation>Von wem ist die Frage?</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Alle anderen: wegschauen.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation>Gib den Laptop an {name}</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Alle anderen: wegschauen.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>The table is hidden, because this laptop is shared.</source>
        <translation>Der Tisch ist verdeckt, weil ihr euch diesen Laptop teilt.</translation>
    </message>
    <message>
        <source>Take the laptop</source>
        <translation>Laptop nehmen</translation>
    </message>
    <message>
        <source>{name}, your move. All may look.</source>
        <translation>{name}, du bist dran. Alle dürfen zusehen.</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Dann kommt {name}</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Weitergeben</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} hat den Laptop</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Hinstellen</translation>
    </message>
</context>
<context>
    <name>PeekControls</name>
    <message>
        <source>Hold to peek (P)</source>
        <translation>Halten: spicken (P)</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Has left</source>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Joins next round</source>
        <translation>Ab nächster Runde dabei</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielt mit</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Bot plays one move</source>
        <translation>Bot für einen Zug</translation>
    </message>
    <message>
        <source>Bot plays on</source>
        <translation>Bot spielt weiter</translation>
    </message>
    <message>
        <source>Bot plays until back</source>
        <translation>Bot bis zur Rückkehr</translation>
    </message>
    <message>
        <source>Seat next round</source>
        <translation>Ab nächster Runde</translation>
    </message>
    <message>
        <source>Replace a bot</source>
        <translation>Bot ersetzen</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>Who is here</source>
        <translation>Wer ist da?</translation>
    </message>
    <message>
        <source>Pick somebody to seat, stand in for or remove.</source>
        <translation>Wähle, wen du an den Tisch setzen, vertreten lassen oder entfernen willst.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Namen streichen</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Vom Tisch entfernen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>{name} takes its seat and its score.</source>
        <translation>{name} übernimmt seinen Platz und seine Punkte.</translation>
    </message>
    <message>
        <source>Which bot?</source>
        <translation>Welcher Bot?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>{name} will have to knock to come back.</source>
        <translation>{name} muss dann anklopfen, um zurückzukommen.</translation>
    </message>
    <message>
        <source>Remove from the table?</source>
        <translation>Vom Tisch entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Play on a phone</source>
        <translation>Am Handy spielen</translation>
    </message>
    <message>
        <source>Let phones and browsers join</source>
        <translation>Handys und Browser zulassen</translation>
    </message>
    <message>
        <source>A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its secrets, or take it. Laptops with WhatGUI stay sealed.</source>
        <translation>Ein Platz im Browser ist nicht verschlüsselt: Wer in diesem WLAN mithört, könnte seine Geheimnisse lesen oder ihn übernehmen. Laptops mit WhatGUI bleiben verschlüsselt.</translation>
    </message>
    <message>
        <source>Phones are switched off.</source>
        <translation>Handys sind nicht zugelassen.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for phones.</source>
        <translation>Dieser Laptop konnte keinen Port für Handys öffnen.</translation>
    </message>
    <message>
        <source>No Wi-Fi. On this laptop only:</source>
        <translation>Kein WLAN. Nur auf diesem Laptop:</translation>
    </message>
    <message>
        <source>Scan the code, or type:</source>
        <translation>Code scannen oder eintippen:</translation>
    </message>
    <message>
        <source>The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off.</source>
        <translation>Das Handy muss in diesem WLAN sein. Lädt nichts, schalte die mobilen Daten aus.</translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation>QR-Code zum Mitspielen per Handy</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>A question card, face down</source>
        <translation>Eine verdeckte Fragekarte</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation>Ins Deck</translation>
    </message>
    <message>
        <source>It’s in the deck. Got another?</source>
        <translation>Sie ist im Deck. Noch eine?</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Laugh</source>
        <translation>Lachen</translation>
    </message>
    <message>
        <source>Groan</source>
        <translation>Stöhnen</translation>
    </message>
    <message>
        <source>Applause</source>
        <translation>Applaus</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The game went on in two places</source>
        <translation>Das Spiel lief an zwei Orten weiter</translation>
    </message>
    <message>
        <source>{name} is choosing which one goes on.</source>
        <translation>{name} wählt, welches weitergeht.</translation>
    </message>
    <message>
        <source>The host is choosing which one goes on.</source>
        <translation>Der Host wählt, welches weitergeht.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Dieses behalten</translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation>Das andere nehmen</translation>
    </message>
    <message>
        <source>Talk it over, and pick one. The other is set aside.</source>
        <translation>Sprecht euch ab und wählt eins. Das andere wird beiseitegelegt.</translation>
    </message>
    <message>
        <source>The game goes on from another copy</source>
        <translation>Das Spiel geht mit einem anderen Stand weiter</translation>
    </message>
    <message>
        <source>The table was split for a while. What was played on this side since then has been set aside, so the round and the scores may have changed.</source>
        <translation>Der Tisch war eine Weile geteilt. Was seitdem auf dieser Seite gespielt wurde, ist beiseitegelegt. Runde und Punkte können sich also geändert haben.</translation>
    </message>
    <message>
        <source>Handing the table to {name}…</source>
        <translation>Der Tisch geht an {name}…</translation>
    </message>
    <message>
        <source>The table is still here</source>
        <translation>Der Tisch ist noch hier</translation>
    </message>
    <message>
        <source>Two laptops, one player</source>
        <translation>Zwei Laptops, eine Person</translation>
    </message>
    <message>
        <source>Play as a new player</source>
        <translation>Als neue Person spielen</translation>
    </message>
    <message>
        <source>On this laptop it is over.</source>
        <translation>Auf diesem Laptop ist es vorbei.</translation>
    </message>
    <message>
        <source>On this laptop it is round {round}.</source>
        <translation>Auf diesem Laptop läuft Runde {round}.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is over.</source>
        <translation>Auf dem Laptop von {name} ist es vorbei.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is round {round}.</source>
        <translation>Auf dem Laptop von {name} läuft Runde {round}.</translation>
    </message>
    <message>
        <source>On the other laptop it is over.</source>
        <translation>Auf dem anderen Laptop ist es vorbei.</translation>
    </message>
    <message>
        <source>On the other laptop it is round {round}.</source>
        <translation>Auf dem anderen Laptop läuft Runde {round}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That is not an action of this game: {problem}.</source>
        <comment>malformed</comment>
        <translation>Das ist kein Zug in diesem Spiel: {problem}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <comment>not_your_turn</comment>
        <translation>{name} ist dran.</translation>
    </message>
    <message>
        <source>That cannot be done at this point in the round.</source>
        <comment>wrong_phase</comment>
        <translation>Das geht an dieser Stelle der Runde nicht.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>game_over</comment>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>Nobody is sitting in that seat.</source>
        <comment>no_such_seat</comment>
        <translation>Auf diesem Platz sitzt niemand.</translation>
    </message>
    <message>
        <source>Choose somebody other than yourself.</source>
        <comment>not_yourself</comment>
        <translation>Wähle jemand anderen als dich.</translation>
    </message>
    <message>
        <source>That option will not do: {problem}.</source>
        <comment>bad_option</comment>
        <translation>Diese Option geht nicht: {problem}.</translation>
    </message>
    <message>
        <source>This game needs {fewest} to {most} players.</source>
        <comment>player_count</comment>
        <translation>Dieses Spiel braucht {fewest} bis {most} Personen.</translation>
    </message>
    <message>
        <source>The table could not read that message.</source>
        <comment>unreadable</comment>
        <translation>Der Tisch konnte diese Nachricht nicht lesen.</translation>
    </message>
    <message>
        <source>That is too long to send.</source>
        <comment>too_big</comment>
        <translation>Das ist zu lang zum Senden.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment, and try again.</source>
        <comment>too_fast</comment>
        <translation>Das war zu viel auf einmal. Warte kurz und versuch es noch mal.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <comment>too_late</comment>
        <translation>Das Spiel ist inzwischen weiter.</translation>
    </message>
    <message>
        <source>Something went wrong at the table, and nothing has changed. Try again.</source>
        <comment>bug</comment>
        <translation>Am Tisch ging etwas schief, und nichts hat sich geändert. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>This laptop has lost touch with the table. Wait until it is back.</source>
        <comment>link_lost</comment>
        <translation>Dieser Laptop hat keinen Kontakt zum Tisch. Warte, bis er wieder da ist.</translation>
    </message>
    <message>
        <source>No game is being played just now.</source>
        <comment>no_game</comment>
        <translation>Gerade läuft kein Spiel.</translation>
    </message>
    <message>
        <source>A game is being played. Finish it first.</source>
        <comment>game_running</comment>
        <translation>Es läuft ein Spiel. Spielt es erst zu Ende.</translation>
    </message>
    <message>
        <source>This table does not have that game.</source>
        <comment>no_such_game</comment>
        <translation>Dieses Spiel gibt es an diesem Tisch nicht.</translation>
    </message>
    <message>
        <source>The host has chosen a game that needs a newer WhatGUI on this laptop.</source>
        <comment>update_to_play</comment>
        <translation>Für das Spiel, das der Host gewählt hat, braucht dieser Laptop ein neueres WhatGUI.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <comment>paused</comment>
        <translation>Das Spiel macht Pause.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <comment>watching</comment>
        <translation>Du schaust bei diesem Spiel zu.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <comment>host_only</comment>
        <translation>Das kann nur der Host.</translation>
    </message>
    <message>
        <source>The host cannot do that to their own seat.</source>
        <comment>not_the_host</comment>
        <translation>Mit dem eigenen Platz kann der Host das nicht.</translation>
    </message>
    <message>
        <source>They are no longer here.</source>
        <comment>no_such_player</comment>
        <translation>Diese Person ist nicht mehr da.</translation>
    </message>
    <message>
        <source>They are not knocking. Invite them instead.</source>
        <comment>not_knocking</comment>
        <translation>Diese Person klopft nicht an. Lade sie ein.</translation>
    </message>
    <message>
        <source>{name} is here, and can play for themselves.</source>
        <comment>not_away</comment>
        <translation>{name} ist da und kann selbst spielen.</translation>
    </message>
    <message>
        <source>The table is not waiting for {name}.</source>
        <comment>not_awaited</comment>
        <translation>Der Tisch wartet nicht auf {name}.</translation>
    </message>
    <message>
        <source>In this game, a latecomer can only take a bot&apos;s place.</source>
        <comment>cannot_seat</comment>
        <translation>Wer bei diesem Spiel später kommt, kann nur einen Bot ersetzen.</translation>
    </message>
    <message>
        <source>Type a name first, so that your friends know who you are.</source>
        <comment>empty_name</comment>
        <translation>Gib erst einen Namen ein, damit die anderen wissen, wer du bist.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>name_too_long</comment>
        <translation>Der Name ist zu lang: höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>This table is full. You can still watch.</source>
        <comment>table_full</comment>
        <translation>Dieser Tisch ist voll. Zuschauen kannst du trotzdem.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <comment>no_seat_left</comment>
        <translation>Alle Plätze sind besetzt.</translation>
    </message>
    <message>
        <source>This laptop has a seat in that game, so it cannot watch. Join instead.</source>
        <comment>has_a_seat</comment>
        <translation>Dieser Laptop hat einen Platz in dem Spiel und kann nicht zuschauen. Spiel mit.</translation>
    </message>
    <message>
        <source>This laptop cannot carry that game on. Let another player try.</source>
        <comment>cannot_carry_on</comment>
        <translation>Dieser Laptop kann das Spiel nicht weiterführen. Lass es jemand anderen versuchen.</translation>
    </message>
    <message>
        <source>This table has all the watchers that it can take.</source>
        <comment>too_many_watchers</comment>
        <translation>An diesem Tisch ist kein Platz für mehr Publikum.</translation>
    </message>
    <message>
        <source>Too many laptops are at this table&apos;s door. Try again in a moment.</source>
        <comment>crowded</comment>
        <translation>Zu viele Laptops stehen an der Tür. Versuch es gleich noch mal.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <comment>turned_away</comment>
        <translation>Der Host hat dich nicht reingelassen.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <comment>not_seated</comment>
        <translation>Du hast keinen Platz mehr an diesem Tisch.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <comment>table_closed</comment>
        <translation>Der Host hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>The game has been carried on from a player&apos;s laptop.</source>
        <comment>table_moved</comment>
        <translation>Das Spiel läuft auf einem anderen Laptop weiter.</translation>
    </message>
    <message>
        <source>No more questions can be slipped into this game.</source>
        <comment>too_many_questions</comment>
        <translation>In dieses Spiel lassen sich keine Fragen mehr einschmuggeln.</translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <comment>blank_question</comment>
        <translation>Schreib erst eine Frage.</translation>
    </message>
    <message>
        <source>The host is still there, so there is nothing to take over.</source>
        <comment>host_is_here</comment>
        <translation>Der Host ist noch da, also gibt es nichts zu übernehmen.</translation>
    </message>
    <message>
        <source>This laptop is at a table already. Leave that one first.</source>
        <comment>already_seated</comment>
        <translation>Dieser Laptop ist schon an einem Tisch. Verlass den zuerst.</translation>
    </message>
    <message>
        <source>{name}’s laptop did not take the table, so you are still the host.</source>
        <comment>hand_over_failed</comment>
        <translation>Der Laptop von {name} hat den Tisch nicht übernommen. Du bleibst Host.</translation>
    </message>
    <message>
        <source>Another laptop here has a copy of this profile. Each player needs their own.</source>
        <comment>identity_in_use</comment>
        <translation>Ein anderer Laptop hier hat eine Kopie dieses Profils. Alle brauchen ihr eigenes.</translation>
    </message>
    <message>
        <source>{name} is already playing on this laptop.</source>
        <comment>already_on_this_laptop</comment>
        <translation>{name} spielt schon an diesem Laptop.</translation>
    </message>
    <message>
        <source>This laptop cannot take another player.</source>
        <comment>no_room_on_this_laptop</comment>
        <translation>An diesen Laptop passt niemand mehr.</translation>
    </message>
    <message>
        <source>There is only one copy of this table, so there is nothing to choose.</source>
        <comment>no_conflict</comment>
        <translation>Diesen Tisch gibt es nur einmal, also ist nichts zu wählen.</translation>
    </message>
    <message>
        <source>There is no unfinished game on this laptop.</source>
        <comment>nothing_to_resume</comment>
        <translation>Auf diesem Laptop gibt es kein angefangenes Spiel.</translation>
    </message>
    <message>
        <source>This laptop is not on a network. Join the Wi-Fi, and try again.</source>
        <comment>no_network</comment>
        <translation>Dieser Laptop ist in keinem Netzwerk. Geh ins WLAN und versuch es noch mal.</translation>
    </message>
    <message>
        <source>This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi.</source>
        <comment>ipv6_only</comment>
        <translation>Dieses Netzwerk hat nur IPv6, WhatGUI braucht aber IPv4. Versuch ein anderes WLAN.</translation>
    </message>
    <message>
        <source>This network does not let laptops search for tables. Type the host&apos;s address.</source>
        <comment>no_broadcast</comment>
        <translation>Dieses Netzwerk lässt Laptops nicht nach Tischen suchen. Gib die Adresse des Hosts ein.</translation>
    </message>
    <message>
        <source>That is not an address. Copy the numbers that the host&apos;s screen shows.</source>
        <comment>bad_address</comment>
        <translation>Das ist keine Adresse. Schreib die Zahlen vom Bildschirm des Hosts ab.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for the table.</source>
        <comment>cannot_listen</comment>
        <translation>Dieser Laptop konnte keinen Port für den Tisch öffnen.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk may be full or read-only. Play goes on.</source>
        <comment>save_failed</comment>
        <translation>Speichern geht nicht: Die Festplatte ist wohl voll oder schreibgeschützt. Das Spiel läuft weiter.</translation>
    </message>
    <message>
        <source>The saved game cannot be opened just now. It has been left as it is.</source>
        <comment>save_unreadable</comment>
        <translation>Der Spielstand lässt sich gerade nicht öffnen. Er bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It has been kept aside as {file}.</source>
        <comment>save_damaged</comment>
        <translation>Ein Spielstand war beschädigt. Er wurde als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>The saved game is from a newer WhatGUI, and is left as it is. Update to go on.</source>
        <comment>save_newer</comment>
        <translation>Der Spielstand ist aus einem neueren WhatGUI und bleibt, wie er ist. Aktualisiere, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The settings were damaged. They have been kept aside as {file}.</source>
        <comment>settings_damaged</comment>
        <translation>Die Einstellungen waren beschädigt. Sie wurden als {file} aufbewahrt.</translation>
    </message>
    <message>
        <source>The settings are from a newer WhatGUI, so changes here will not be kept.</source>
        <comment>settings_newer</comment>
        <translation>Die Einstellungen sind aus einem neueren WhatGUI. Änderungen hier werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>This round&apos;s question is of category {category}.</source>
        <comment>wrong_category</comment>
        <translation>Die Frage dieser Runde ist aus Kategorie {category}.</translation>
    </message>
    <message>
        <source>Choose category 1, 2 or 3.</source>
        <comment>needs_category</comment>
        <translation>Wähle Kategorie 1, 2 oder 3.</translation>
    </message>
    <message>
        <source>This question needs a name for its blank.</source>
        <comment>needs_name</comment>
        <translation>Diese Frage braucht einen Namen für ihre Lücke.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>long_name</comment>
        <translation>Der Name ist zu lang: höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>You have swapped {limit} cards this round. Ask from this one.</source>
        <comment>no_more_swaps</comment>
        <translation>Du hast in dieser Runde {limit} Karten getauscht. Nimm jetzt diese.</translation>
    </message>
    <message>
        <source>Write something first.</source>
        <comment>blank_response</comment>
        <translation>Schreib erst etwas.</translation>
    </message>
    <message>
        <source>That is too long for the line: {limit} characters at most.</source>
        <comment>long_response</comment>
        <translation>Das passt nicht in die Zeile: höchstens {limit} Zeichen.</translation>
    </message>
    <message>
        <source>No such response has been read out.</source>
        <comment>no_such_response</comment>
        <translation>So eine Antwort wurde nicht vorgelesen.</translation>
    </message>
    <message>
        <source>A response that was written twice, or struck out, cannot be picked.</source>
        <comment>unpickable</comment>
        <translation>Eine doppelte oder gestrichene Antwort ist nicht wählbar.</translation>
    </message>
    <message>
        <source>{name} has been taken out of this game.</source>
        <comment>taken_out</comment>
        <translation>{name} wurde aus diesem Spiel genommen.</translation>
    </message>
    <message>
        <source>{name} is in this game already.</source>
        <comment>not_taken_out</comment>
        <translation>{name} spielt schon mit.</translation>
    </message>
    <message>
        <source>The game cannot go on with fewer than {fewest} players.</source>
        <comment>too_few_left</comment>
        <translation>Mit weniger als {fewest} Personen geht das Spiel nicht weiter.</translation>
    </message>
    <message>
        <source>The chosen decks have no question of category {category}.</source>
        <comment>no_questions</comment>
        <translation>Die gewählten Decks haben keine Frage der Kategorie {category}.</translation>
    </message>
    <message>
        <source>{count} questions were slipped in, so play at least {count} rounds.</source>
        <comment>too_few_rounds</comment>
        <translation>{count} Fragen wurden eingeschmuggelt, also spielt mindestens {count} Runden.</translation>
    </message>
    <message>
        <source>You have shaken your cup already.</source>
        <comment>already_shaken</comment>
        <translation>Du hast deinen Becher schon geschüttelt.</translation>
    </message>
    <message>
        <source>This card is not played on anybody.</source>
        <comment>needs_no_seat</comment>
        <translation>Diese Karte wird auf niemanden gespielt.</translation>
    </message>
    <message>
        <source>This card needs one cup.</source>
        <comment>needs_one_seat</comment>
        <translation>Diese Karte braucht einen Becher.</translation>
    </message>
    <message>
        <source>This card needs two different cups.</source>
        <comment>needs_two_seats</comment>
        <translation>Diese Karte braucht zwei verschiedene Becher.</translation>
    </message>
    <message>
        <source>Choose a number from 1 to 12.</source>
        <comment>needs_value</comment>
        <translation>Wähle eine Zahl von 1 bis 12.</translation>
    </message>
    <message>
        <source>This card takes no number.</source>
        <comment>needs_no_value</comment>
        <translation>Diese Karte braucht keine Zahl.</translation>
    </message>
    <message>
        <source>That number costs a chip, and you have none. 4 to 9 are free.</source>
        <comment>no_chip</comment>
        <translation>Diese Zahl kostet einen Chip, und du hast keinen. 4 bis 9 sind gratis.</translation>
    </message>
</context>
<context>
    <name>ResponseField</name>
    <message>
        <source>The line is full.</source>
        <translation>Die Zeile ist voll.</translation>
    </message>
</context>
<context>
    <name>ResponsesPanel</name>
    <message>
        <source>Strike out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Strike it out?</source>
        <translation>Antwort streichen?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Finish this game first. Then drop the questions here again.</source>
        <translation>Spiel erst zu Ende. Zieh die Fragen dann noch mal hierher.</translation>
    </message>
    <message>
        <source>{name}: {reason}</source>
        <translation>{name}: {reason}</translation>
    </message>
</context>
<context>
    <name>RulesNote</name>
    <message>
        <source>How we play</source>
        <translation>So spielen wir</translation>
    </message>
    <message>
        <source>Slipped in by players: {count}</source>
        <translation>Eingeschmuggelt: {count}</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score pad</source>
        <translation>Punkteblock</translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Bot stands in</source>
        <translation>Bot springt ein</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Punkte: {score}</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Ist dran</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>SeatRing</name>
    <message>
        <source>Add a bot</source>
        <translation>Bot dazu</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Now on the left of {name}</source>
        <translation>Jetzt links von {name}</translation>
    </message>
</context>
<context>
    <name>SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>SlipInDialog</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: less</source>
        <translation>{name}: weniger</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: mehr</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild beenden</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zurück zum Tisch</translation>
    </message>
    <message>
        <source>Players on this laptop</source>
        <translation>Leute an diesem Laptop</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>Netzwerk prüfen</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>This table’s address: {address}</source>
        <translation>Adresse dieses Tischs: {address}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>End after this round</source>
        <translation>Nach dieser Runde Schluss</translation>
    </message>
    <message>
        <source>Players and watchers</source>
        <translation>Mitspielende und Publikum</translation>
    </message>
    <message>
        <source>Close the big screen</source>
        <translation>Großen Bildschirm schließen</translation>
    </message>
    <message>
        <source>Open the big screen</source>
        <translation>Großen Bildschirm öffnen</translation>
    </message>
    <message>
        <source>Whoever leads when this round is over wins.</source>
        <translation>Wer nach dieser Runde führt, gewinnt.</translation>
    </message>
    <message>
        <source>End after this round?</source>
        <translation>Nach dieser Runde Schluss?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Make it the last</source>
        <translation>Letzte Runde!</translation>
    </message>
</context>
<context>
    <name>TableNarrator</name>
    <message>
        <source>The narrator reads to the table only from the host’s or a watcher’s laptop.</source>
        <translation>Dem Tisch wird nur am Laptop des Hosts oder des Publikums vorgelesen.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Laptop weitergeben</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Discards</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Hier steht jeder Zug.</translation>
    </message>
    <message>
        <source>This round’s turns</source>
        <translation>Die Züge dieser Runde</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Checked on this laptop: the dice were fair.</source>
        <translation>Auf diesem Laptop geprüft: Die Würfel waren fair.</translation>
    </message>
    <message>
        <source>Did not match: the host’s shuffle is not the one it promised at the start.</source>
        <translation>Abweichung: Der Host hat anders gemischt als zu Beginn zugesagt.</translation>
    </message>
    <message>
        <source>Did not match: this laptop’s share of the shuffle was left out.</source>
        <translation>Abweichung: Der Beitrag dieses Laptops zum Mischen fehlt.</translation>
    </message>
    <message>
        <source>Did not match: something was added to the shuffle after the host’s promise.</source>
        <translation>Abweichung: Nach der Zusage des Hosts kam beim Mischen etwas dazu.</translation>
    </message>
    <message>
        <source>Did not match: the seats were changed after the shuffle.</source>
        <translation>Abweichung: Die Plätze wurden nach dem Mischen geändert.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record has a move that the rules do not allow.</source>
        <translation>Abweichung: Im Protokoll des Hosts steht ein regelwidriger Zug.</translation>
    </message>
    <message>
        <source>Did not match: a die or a card that you saw is not what the shuffle gives.</source>
        <translation>Abweichung: Du hast einen Würfel oder eine Karte gesehen, die das Mischen nicht ergibt.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record differs from the moves that you made.</source>
        <translation>Abweichung: Das Protokoll des Hosts passt nicht zu deinen Zügen.</translation>
    </message>
    <message>
        <source>Did not match: playing the game again gives another result.</source>
        <translation>Abweichung: Nachgespielt geht das Spiel anders aus.</translation>
    </message>
    <message>
        <source>Dice not checked: the game changed hosts, or was dealt from a fixed seed.</source>
        <translation>Würfel nicht geprüft: Der Host hat gewechselt, oder der Zufall war vorgegeben.</translation>
    </message>
    <message>
        <source>This laptop rolled the dice, so the checking is up to the others.</source>
        <translation>Dieser Laptop hat gewürfelt, also prüfen die anderen.</translation>
    </message>
    <message>
        <source>Dice not checked: this laptop was not there for the shuffle.</source>
        <translation>Würfel nicht geprüft: Dieser Laptop war beim Mischen nicht dabei.</translation>
    </message>
    <message>
        <source>Dice not checked: the host restarted, and its record differs from yours.</source>
        <translation>Würfel nicht geprüft: Der Host hat neu gestartet, und sein Protokoll weicht von deinem ab.</translation>
    </message>
    <message>
        <source>Dice not checked: the host’s record of the game did not arrive.</source>
        <translation>Würfel nicht geprüft: Das Protokoll des Hosts kam nicht an.</translation>
    </message>
</context>
<context>
    <name>VisitorRow</name>
    <message>
        <source>Turn away</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Herein</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Wants to play</source>
        <translation>Will mitspielen</translation>
    </message>
    <message>
        <source>Wants to watch</source>
        <translation>Will zuschauen</translation>
    </message>
    <message>
        <source>Said no, thanks</source>
        <translation>Hat abgesagt</translation>
    </message>
    <message>
        <source>Invited…</source>
        <translation>Eingeladen…</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>In der Nähe</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Nudged</source>
        <translation>Angestupst</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Anstupsen</translation>
    </message>
    <message numerus="yes">
        <source>Give %n seconds</source>
        <extracomment>English singular: Give %n second</extracomment>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>You nudged {names}</source>
        <translation>Du hast {names} angestupst</translation>
    </message>
    <message>
        <source>The host has started the clock. Make your move!</source>
        <translation>Der Host hat die Uhr gestartet. Mach deinen Zug!</translation>
    </message>
    <message>
        <source>{name} nudges you. It is your move!</source>
        <translation>{name} stupst dich an. Du bist dran!</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>English singular: %n player</extracomment>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Leute</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WatcherRow</name>
    <message>
        <source>Seat</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>You · Watching</source>
        <translation>Du · Schaust zu</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Schaut zu</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
</context>
<context>
    <name>What</name>
    <message>
        <source>Deal them back in</source>
        <translation>Wieder aufnehmen</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Ohne die Person weiter</translation>
    </message>
    <message>
        <source>From the table: {category}</source>
        <translation>Vom Tisch: {category}</translation>
    </message>
    <message>
        <source>Choose a question</source>
        <translation>Wähle eine Frage</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Wähle einen Namen</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>Frage stellen</translation>
    </message>
    <message numerus="yes">
        <source>Swap the card (%n left)</source>
        <extracomment>English singular: Swap the card (%n left)</extracomment>
        <translation>
            <numerusform>Andere Karte (noch %n)</numerusform>
            <numerusform>Andere Karte (noch %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the blank</source>
        <translation>Ein Name für die Lücke</translation>
    </message>
    <message>
        <source>…or type any other name</source>
        <translation>…oder ein anderer Name</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} von {rounds}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>Der Host hat das Spiel pausiert.</translation>
    </message>
    <message>
        <source>Pencils down!</source>
        <translation>Stifte weg!</translation>
    </message>
    <message>
        <source>That was the game.</source>
        <translation>Das war’s.</translation>
    </message>
    <message>
        <source>You are back in from the next round.</source>
        <translation>Ab der nächsten Runde bist du wieder dabei.</translation>
    </message>
    <message>
        <source>The game went on without you. The host can deal you back in.</source>
        <translation>Das Spiel ging ohne dich weiter. Der Host kann dich wieder aufnehmen.</translation>
    </message>
    <message>
        <source>A bot wrote your response in this round. Peek to see it.</source>
        <translation>In dieser Runde hat ein Bot für dich geantwortet. Spick mal.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Ein Bot hat für dich gespielt. Jetzt übernimmst du wieder.</translation>
    </message>
    <message>
        <source>{name} is drawing a question</source>
        <translation>{name} zieht eine Frage</translation>
    </message>
    <message>
        <source>In a moment, everybody writes a response to it.</source>
        <translation>Gleich schreiben alle eine Antwort darauf.</translation>
    </message>
    <message>
        <source>Reader&apos;s choice: pick a question</source>
        <translation>Freie Wahl: Such eine Frage aus</translation>
    </message>
    <message>
        <source>Choose the one that suits this table, then ask it.</source>
        <translation>Nimm die, die zu diesem Tisch passt, und stell sie.</translation>
    </message>
    <message>
        <source>Your turn to ask</source>
        <translation>Du fragst</translation>
    </message>
    <message>
        <source>Read it out loud. If it does not suit the company, swap it.</source>
        <translation>Lies sie laut vor. Passt sie nicht zu euch, tausch sie aus.</translation>
    </message>
    <message>
        <source>A player slipped this question in, so it sets the category.</source>
        <translation>Jemand hat diese Frage eingeschmuggelt, also bestimmt sie die Kategorie.</translation>
    </message>
    <message>
        <source>Once more! {name} draws a new question</source>
        <translation>Noch mal! {name} zieht eine neue Frage</translation>
    </message>
    <message>
        <source>Once more! Ask a new question</source>
        <translation>Noch mal! Stell eine neue Frage</translation>
    </message>
    <message>
        <source>Every response was a twin or struck out, so none could be picked.</source>
        <translation>Alle Antworten waren Zwillinge oder gestrichen, also war keine wählbar.</translation>
    </message>
    <message>
        <source>Write your response</source>
        <translation>Schreib deine Antwort</translation>
    </message>
    <message>
        <source>It need not be true. Try not to sound like yourself.</source>
        <translation>Sie muss nicht stimmen. Kling möglichst nicht nach dir.</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still writing</source>
        <extracomment>English singular: %n player is still writing</extracomment>
        <translation>
            <numerusform>%n Person schreibt noch</numerusform>
            <numerusform>%n Leute schreiben noch</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Warten auf {names}</translation>
    </message>
    <message>
        <source>Everybody writes one response, in secret.</source>
        <translation>Alle schreiben heimlich eine Antwort.</translation>
    </message>
    <message>
        <source>Yours is in. You can change it until the last one is.</source>
        <translation>Abgegeben. Ändern geht, bis die letzte da ist.</translation>
    </message>
    <message>
        <source>{name} is reading the responses</source>
        <translation>{name} liest die Antworten vor</translation>
    </message>
    <message>
        <source>Read it out loud</source>
        <translation>Lies laut vor</translation>
    </message>
    <message>
        <source>{read} of {players}. Twins! They cannot be picked.</source>
        <translation>{read} von {players}. Zwillinge! Sie sind nicht wählbar.</translation>
    </message>
    <message>
        <source>{read} of {players}. Keep a straight face.</source>
        <translation>{read} von {players}. Verzieh keine Miene.</translation>
    </message>
    <message>
        <source>Pick your favourite</source>
        <translation>Wähle deinen Favoriten</translation>
    </message>
    <message>
        <source>It may be your own. The others will guess who wrote it.</source>
        <translation>Dein eigener geht auch. Die anderen raten, von wem er ist.</translation>
    </message>
    <message>
        <source>{name} is picking a favourite</source>
        <translation>{name} wählt einen Favoriten</translation>
    </message>
    <message>
        <source>Next, guess who wrote it.</source>
        <translation>Danach wird geraten, von wem er ist.</translation>
    </message>
    <message>
        <source>Waiting for {name} to reveal the author.</source>
        <translation>Gleich verrät {name}, wer es war.</translation>
    </message>
    <message>
        <source>Keep them in suspense for as long as you like.</source>
        <translation>Spann sie auf die Folter, solange du willst.</translation>
    </message>
    <message>
        <source>And it was written by…</source>
        <translation>Und geschrieben hat es…</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Wer war’s?</translation>
    </message>
    <message>
        <source>Choose a player. Whoever wrote it has to bluff.</source>
        <translation>Wähle jemanden. Wer es war, muss bluffen.</translation>
    </message>
    <message>
        <source>A right guess scores 1. Fooling everybody scores up to 3.</source>
        <translation>Richtig geraten bringt 1 Punkt, alle täuschen bis zu 3.</translation>
    </message>
    <message>
        <source>{name} is guessing who wrote it</source>
        <translation>{name} rät, wer es war</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still guessing</source>
        <extracomment>English singular: %n player is still guessing</extracomment>
        <translation>
            <numerusform>%n Person rät noch</numerusform>
            <numerusform>%n Leute raten noch</numerusform>
        </translation>
    </message>
    <message>
        <source>The guesses are shown when the last one is in.</source>
        <translation>Die Tipps werden gezeigt, sobald der letzte da ist.</translation>
    </message>
    <message>
        <source>Waiting for {name} to move on.</source>
        <translation>Warten, bis {name} weitermacht.</translation>
    </message>
    <message>
        <source>Move on when the table is ready.</source>
        <translation>Mach weiter, wenn alle so weit sind.</translation>
    </message>
    <message>
        <source>It was {author}!</source>
        <translation>Es war {author}!</translation>
    </message>
    <message>
        <source>You take turns to be the questioner. Ask this one, and everybody writes a response to it, you too.</source>
        <translation>Gefragt wird reihum. Stell diese Frage, und alle schreiben eine Antwort darauf, du auch.</translation>
    </message>
    <message>
        <source>Write anything: it is read out with no name. You score if it is picked as the favourite and nobody guesses that it is yours.</source>
        <translation>Schreib irgendwas: Es wird ohne Namen vorgelesen. Du punktest, wenn es Favorit wird und niemand auf dich tippt.</translation>
    </message>
    <message>
        <source>Read them all in the same voice, yours too, so that you give nobody away.</source>
        <translation>Lies alle im selben Ton vor, auch deine, damit du niemanden verrätst.</translation>
    </message>
    <message>
        <source>Click the one that you like best, even your own. The others then guess who wrote it.</source>
        <translation>Klick auf die, die dir am besten gefällt, auch deine eigene. Dann raten die anderen, von wem sie ist.</translation>
    </message>
    <message>
        <source>Click whoever you think wrote it, even the questioner. If it is yours, accuse somebody else with a straight face.</source>
        <translation>Klick auf die Person, die du verdächtigst, auch wenn sie gefragt hat. Warst du es, beschuldige eiskalt jemand anderen.</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right, the author scores up to 3. So write in somebody else’s voice.</source>
        <translation>Richtig geraten bringt 1 Punkt. Rät niemand richtig, gibt es bis zu 3 für die Antwort. Schreib also wie jemand anderes.</translation>
    </message>
    <message>
        <source>{guesser} says {name}</source>
        <translation>{guesser} tippt auf {name}</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Reveal the author</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Wähle jemanden</translation>
    </message>
    <message>
        <source>I say {name}</source>
        <translation>Es war {name}</translation>
    </message>
    <message>
        <source>Fooled the whole table!</source>
        <translation>Den ganzen Tisch getäuscht!</translation>
    </message>
    <message>
        <source>Only {name} knew</source>
        <translation>Nur {name} wusste es</translation>
    </message>
    <message numerus="yes">
        <source>%n players knew</source>
        <extracomment>English singular: %n player knew</extracomment>
        <translation>
            <numerusform>%n Person wusste es</numerusform>
            <numerusform>%n Leute wussten es</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Ideen?</translation>
    </message>
    <message>
        <source>Use something that you can see from your chair.</source>
        <translation>Nimm etwas, das du von deinem Stuhl aus siehst.</translation>
    </message>
    <message>
        <source>Blame an animal.</source>
        <translation>Gib einem Tier die Schuld.</translation>
    </message>
    <message>
        <source>Answer as the player on your left would.</source>
        <translation>Antworte wie die Person links von dir.</translation>
    </message>
    <message>
        <source>Work in the last thing that you ate.</source>
        <translation>Bau ein, was du zuletzt gegessen hast.</translation>
    </message>
    <message>
        <source>Give the dullest true answer that you can.</source>
        <translation>Gib die ödeste wahre Antwort, die dir einfällt.</translation>
    </message>
    <message>
        <source>What would a five-year-old say?</source>
        <translation>Was würde ein fünfjähriges Kind sagen?</translation>
    </message>
    <message>
        <source>Take something ordinary, and have far too many of it.</source>
        <translation>Nimm etwas Alltägliches, aber viel zu viel davon.</translation>
    </message>
    <message>
        <source>Bring a relative into it.</source>
        <translation>Zieh die Verwandtschaft mit rein.</translation>
    </message>
    <message>
        <source>Borrow the title of a song or a film.</source>
        <translation>Leih dir einen Song- oder Filmtitel.</translation>
    </message>
    <message>
        <source>Think of the sensible answer, and write its opposite.</source>
        <translation>Denk an die vernünftige Antwort und schreib das Gegenteil.</translation>
    </message>
    <message>
        <source>Make it sound like an advert.</source>
        <translation>Lass es wie Werbung klingen.</translation>
    </message>
    <message>
        <source>Confess to something very small.</source>
        <translation>Gesteh eine winzige Sünde.</translation>
    </message>
    <message>
        <source>Bring back something that got a laugh earlier.</source>
        <translation>Wärm etwas auf, das vorhin ein Lacher war.</translation>
    </message>
    <message>
        <source>Answer as a villain would.</source>
        <translation>Antworte wie ein Bösewicht.</translation>
    </message>
    <message>
        <source>Use one word, and make it an odd one.</source>
        <translation>Nimm nur ein Wort, aber ein seltsames.</translation>
    </message>
    <message>
        <source>Add an exact number, a day or a smell.</source>
        <translation>Nenn eine genaue Zahl, einen Tag oder einen Geruch.</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Pokerface</translation>
    </message>
    <message>
        <source>Wrong guesses caused: {count}</source>
        <translation>Falsche Tipps verursacht: {count}</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Gedankenlese-Ass</translation>
    </message>
    <message>
        <source>Right guesses: {count}</source>
        <translation>Richtige Tipps: {count}</translation>
    </message>
    <message>
        <source>Teacher&apos;s pet</source>
        <translation>Publikumsliebling</translation>
    </message>
    <message>
        <source>Picked by somebody else: {count}</source>
        <translation>Von anderen gewählt: {count}</translation>
    </message>
    <message>
        <source>Usual suspect</source>
        <translation>Immer verdächtig</translation>
    </message>
    <message>
        <source>Wrongly accused: {count}</source>
        <translation>Zu Unrecht beschuldigt: {count}</translation>
    </message>
    <message>
        <source>Own biggest fan</source>
        <translation>Eigenlob stinkt</translation>
    </message>
    <message>
        <source>Picked their own: {count}</source>
        <translation>Die eigene gewählt: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n Like</numerusform>
            <numerusform>%n Likes</numerusform>
        </translation>
    </message>
    <message>
        <source>Liked</source>
        <translation>Gelikt</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Liken</translation>
    </message>
    <message>
        <source>Own up to yours</source>
        <translation>Antwort gestehen</translation>
    </message>
    <message>
        <source>Naming you would give somebody else away, so it waits until they own up too.</source>
        <translation>Dein Name würde jemand anderen verraten. Er bleibt geheim, bis diese Person auch gesteht.</translation>
    </message>
    <message>
        <source>{name} owns up to “{response}”</source>
        <translation>{name} gesteht: „{response}“</translation>
    </message>
    <message>
        <source>Twins!</source>
        <translation>Zwillinge!</translation>
    </message>
    <message>
        <source>{name} picked: {response}</source>
        <translation>{name} wählte: {response}</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Punkteblock</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Dein Zettel</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>{name} owns up</source>
        <translation>{name} gesteht</translation>
    </message>
    <message>
        <source>Who is owning up?</source>
        <translation>Wer gesteht?</translation>
    </message>
    <message>
        <source>Struck out by the host</source>
        <translation>Vom Host gestrichen</translation>
    </message>
    <message numerus="yes">
        <source>Written by %n players, so it cannot be picked</source>
        <extracomment>English singular: Written by %n player, so it cannot be picked</extracomment>
        <translation>
            <numerusform>Von %n Person geschrieben, also nicht wählbar</numerusform>
            <numerusform>Von %n Leuten geschrieben, also nicht wählbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a response</source>
        <translation>Wähle eine Antwort</translation>
    </message>
    <message>
        <source>Pick this one</source>
        <translation>Die nehme ich</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>Das war die letzte</translation>
    </message>
    <message>
        <source>Next response</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Hold for authors</source>
        <translation>Halten: Namen</translation>
    </message>
    <message>
        <source>Hold for yours</source>
        <translation>Halten: deine</translation>
    </message>
    <message>
        <source>A bot wrote this for you: “{response}”</source>
        <translation>Ein Bot hat für dich geschrieben: „{response}“</translation>
    </message>
    <message>
        <source>“{response}” goes off every screen, and cannot be brought back.</source>
        <translation>„{response}“ verschwindet endgültig von allen Bildschirmen.</translation>
    </message>
    <message>
        <source>Wrote it!</source>
        <translation>War’s!</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>Spielt nicht</translation>
    </message>
    <message>
        <source>Said {name}</source>
        <translation>Tipp: {name}</translation>
    </message>
    <message>
        <source>Questioner</source>
        <translation>Fragt</translation>
    </message>
    <message>
        <source>Round {round}: {points}</source>
        <translation>Runde {round}: {points}</translation>
    </message>
    <message>
        <source>Write something daft. Guess who wrote what.</source>
        <translation>Schreib Unsinn. Errate, was von wem ist.</translation>
    </message>
    <message>
        <source>First questioner</source>
        <translation>Wer zuerst fragt</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>English singular: %n point</extracomment>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Likes, owning up and the questioner’s reveal</source>
        <translation>Likes, Gestehen und Auflösen per Klick</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Hide the authors from the questioner</source>
        <translation>Wer fragt, sieht keine Namen</translation>
    </message>
    <message>
        <source>Everybody guesses at once</source>
        <translation>Alle raten gleichzeitig</translation>
    </message>
    <message>
        <source>One of you asks</source>
        <translation>Jemand fragt</translation>
    </message>
    <message>
        <source>The questioner draws a card and asks the round&apos;s question. In a round marked ? they choose any of the three. A blank takes any name: a friend&apos;s, or, among strangers, somebody famous.</source>
        <translation>Wer fragt, zieht eine Karte und stellt die Frage der Runde. In einer Runde mit ? stehen alle drei zur Wahl. In eine Lücke passt jeder Name: jemand von euch oder, unter Fremden, ein Promi.</translation>
    </message>
    <message>
        <source>Everybody writes</source>
        <translation>Alle schreiben</translation>
    </message>
    <message>
        <source>Write one response in secret, even if you asked. Your line covers itself when you pause; hold the peek button to see it. You can change it until the last one is in.</source>
        <translation>Schreib heimlich eine Antwort, auch wenn du gefragt hast. Machst du Pause, wird deine Zeile verdeckt. Halte „Spicken“, um sie zu sehen. Du kannst sie ändern, bis die letzte da ist.</translation>
    </message>
    <message>
        <source>A favourite is picked</source>
        <translation>Ein Favorit wird gewählt</translation>
    </message>
    <message>
        <source>The questioner reads them all out, with no names, and picks one, which may be their own. Twins cannot be picked. If there are only twins, the round starts again. Like the ones that make you laugh: the best come back at the end.</source>
        <translation>Wer fragt, liest alle ohne Namen vor und wählt eine, gern auch die eigene. Zwillinge sind nicht wählbar. Gibt es nur Zwillinge, beginnt die Runde neu. Like, was dich zum Lachen bringt: Die besten kommen am Ende wieder.</translation>
    </message>
    <message>
        <source>In turn, everybody but the questioner names a suspect. The questioner can be named too. If it is yours, keep a straight face and accuse somebody else. Then the questioner reveals the author, and the rest may own up.</source>
        <translation>Reihum nennen alle einen Verdacht, nur wer fragt, nicht. Auch diese Person darf verdächtigt werden. Warst du es, verzieh keine Miene und beschuldige jemand anderen. Dann wird aufgelöst, und der Rest darf gestehen.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right the author scores 3, or 1 for picking their own. Then the next player asks. The highest score after the last round wins.</source>
        <translation>Richtig geraten bringt 1 Punkt. Rät niemand richtig, bringt die Antwort 3, selbst gewählt nur 1. Dann fragt die nächste Person. Wer nach der letzten Runde die meisten Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>So gewinnst du</translation>
    </message>
    <message>
        <source>Nobody checks the facts, or your manners. Borrow a friend&apos;s voice and let them take the blame. And trust the odd thing that you thought of first: it tends to get picked.</source>
        <translation>Niemand prüft die Fakten oder deine Manieren. Schreib wie jemand anderes am Tisch und lass den Verdacht dort landen. Und trau deinem ersten schrägen Einfall: Der wird oft gewählt.</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>The reading began before your change, so your earlier response counts.</source>
        <translation>Das Vorlesen begann vor deiner Änderung, also zählt deine frühere Antwort.</translation>
    </message>
    <message>
        <source>Your response</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Write here…</source>
        <translation>Hier schreiben…</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Halten: spicken</translation>
    </message>
    <message>
        <source>Blame the dog</source>
        <translation>Der Hund war’s</translation>
    </message>
    <message>
        <source>A suspicious goose</source>
        <translation>Eine verdächtige Gans</translation>
    </message>
    <message>
        <source>What is hiding behind the fridge?</source>
        <translation>Was versteckt sich hinterm Kühlschrank?</translation>
    </message>
    <message>
        <source>What does {name} practise in the mirror?</source>
        <translation>Was übt {name} vor dem Spiegel?</translation>
    </message>
    <message>
        <source>You wave back at somebody who was not waving at you. What do you do?</source>
        <translation>Du winkst zurück, warst aber gar nicht gemeint. Was machst du?</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Last year&apos;s soup</source>
        <translation>Suppe vom Vorjahr</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Blub blub blub</source>
        <translation>Blubb blubb blubb</translation>
    </message>
    <message>
        <source>More water, please</source>
        <translation>Mehr Wasser, bitte</translation>
    </message>
    <message>
        <source>I am clearly a fish</source>
        <translation>Ich bin ganz klar ein Fisch</translation>
    </message>
</context>
<context>
    <name>WhatScreen</name>
    <message>
        <source>Score pad</source>
        <translation>Punkteblock</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Weglegen</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Left unfinished</source>
        <translation>Nicht zu Ende gespielt</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} gewinnt!</translation>
    </message>
    <message>
        <source>Everybody wins!</source>
        <translation>Alle gewinnen!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>%n players share the win!</source>
        <extracomment>English singular: %n player wins!</extracomment>
        <translation>
            <numerusform>%n Person gewinnt!</numerusform>
            <numerusform>%n Leute gewinnen!</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>Rounds that this laptop could not read: {count}</source>
        <translation>Runden, die dieser Laptop nicht lesen konnte: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>English singular: %n more</extracomment>
        <translation>
            <numerusform>%n weitere Person</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>{place}.</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n Like</numerusform>
            <numerusform>%n Likes</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>A QDateTime format. Put words in single quotes.</comment>
        <translation>d. MMMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Your favourites</source>
        <translation>Eure Favoriten</translation>
    </message>
    <message>
        <source>The score after each round</source>
        <translation>Der Stand nach jeder Runde</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>Save the keepsake</source>
        <translation>Andenken speichern</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Zur Lobby</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>The responses that you liked best</source>
        <translation>Eure liebsten Antworten</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Find it again under History.</source>
        <translation>Du findest es in der Chronik wieder.</translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation>Zum Treppchen</translation>
    </message>
    <message>
        <source>Open the keepsake</source>
        <translation>Andenken öffnen</translation>
    </message>
    <message>
        <source>The same again, or another game?</source>
        <translation>Noch mal dasselbe oder ein anderes Spiel?</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>Der Host wählt, wie es weitergeht.</translation>
    </message>
</context>
<context>
    <name>WritePanel</name>
    <message>
        <source>Hide as I type</source>
        <translation>Verdeckt tippen</translation>
    </message>
    <message>
        <source>Turn the sheet over</source>
        <translation>Zettel umdrehen</translation>
    </message>
    <message>
        <source>Covered. Keep typing, or hold to peek.</source>
        <translation>Verdeckt. Tipp weiter oder halte zum Spicken.</translation>
    </message>
</context>
<context>
    <name>_AddressForm</name>
    <message>
        <source>The table’s address</source>
        <translation>Die Adresse des Tischs</translation>
    </message>
</context>
<context>
    <name>_BigScreenPage</name>
    <message>
        <source>The game is paused</source>
        <translation>Das Spiel macht Pause</translation>
    </message>
</context>
<context>
    <name>_LessonPager</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
</context>
<context>
    <name>_NameAndList</name>
    <message>
        <source>The next player’s name</source>
        <translation>Name der nächsten Person</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Wer spielt noch mit?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dazu</translation>
    </message>
</context>
<context>
    <name>_QuestionForm</name>
    <message>
        <source>Type ___ where a name should go</source>
        <translation>Schreib ___, wo ein Name hin soll</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Take out the blank for a name, and it can go there.</source>
        <translation>Nimm die Lücke für den Namen raus, dann passt sie dorthin.</translation>
    </message>
</context>
<context>
    <name>_RemarkList</name>
    <message>
        <source>Skipped lines and notes</source>
        <translation>Übersprungene Zeilen und Hinweise</translation>
    </message>
</context>
<context>
    <name>_SettingsForm</name>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Play the whole table’s sounds here</source>
        <translation>Töne des ganzen Tischs hier abspielen</translation>
    </message>
    <message>
        <source>As host</source>
        <translation>Als Host</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>Vorlesestimme</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>For the table</source>
        <translation>Für den Tisch</translation>
    </message>
    <message>
        <source>My screen</source>
        <translation>Für mich</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Riesig</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Peek with one press, instead of holding</source>
        <translation>Spicken per Klick statt Halten</translation>
    </message>
    <message>
        <source>Reads out questions, responses, cards and results. Never a secret.</source>
        <translation>Liest Fragen, Antworten, Karten und Ergebnisse vor. Nie ein Geheimnis.</translation>
    </message>
    <message>
        <source>Wear headphones: it reads your secrets too, when you peek.</source>
        <translation>Setz Kopfhörer auf: Beim Spicken liest sie auch deine Geheimnisse vor.</translation>
    </message>
    <message>
        <source>This laptop’s voice can read the game aloud.</source>
        <translation>Die Stimme dieses Laptops kann das Spiel vorlesen.</translation>
    </message>
</context>
<context>
    <name>_SlipInForm</name>
    <message>
        <source>Hold to peek at question {number}</source>
        <translation>Halten, um bei Frage {number} zu spicken</translation>
    </message>
</context>
</TS>
