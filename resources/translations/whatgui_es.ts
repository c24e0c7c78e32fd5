<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. Free software, under the MIT licence.

An unofficial fan project. It is not made or endorsed by the publishers of the boxed games. Its questions, pictures and sounds are its own.

It is built with Qt and other free libraries.</source>
        <translation>Versión {version}. Software libre, con licencia MIT.

Un proyecto no oficial, hecho por fans. Las editoriales de los juegos de mesa no lo han creado ni lo respaldan. Sus preguntas, imágenes y sonidos son propios.

Está hecho con Qt y otras bibliotecas libres.</translation>
    </message>
    <message>
        <source>About WhatGUI</source>
        <translation>Acerca de WhatGUI</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licencias</translation>
    </message>
</context>
<context>
    <name>AddressCard</name>
    <message>
        <source>Where is the table now?</source>
        <translation>¿Dónde está ahora la mesa?</translation>
    </message>
    <message>
        <source>The laptop that carries on shows its address in its banner, and in its menu.</source>
        <translation>El portátil que sigue muestra su dirección en el aviso de arriba y en su menú.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Ninguna mesa responde en {address}. Compárala con la pantalla del anfitrión.</translation>
    </message>
</context>
<context>
    <name>AlreadyOpen</name>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Añadir a alguien en este portátil</translation>
    </message>
    <message>
        <source>Show the open window</source>
        <translation>Ver la ventana abierta</translation>
    </message>
    <message>
        <source>Go back to it, or let a friend play on this laptop too.</source>
        <translation>Vuelve a ella, o deja que alguien más juegue en este portátil.</translation>
    </message>
    <message>
        <source>WhatGUI is already open</source>
        <translation>WhatGUI ya está abierto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>It is running without a window, so there is none to show.</source>
        <translation>Funciona sin ventana, así que no hay ninguna que mostrar.</translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Your sheet</source>
        <translation>Tu hoja</translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>WhatGUI: the big screen</source>
        <translation>WhatGUI: la pantalla grande</translation>
    </message>
</context>
<context>
    <name>BigScreenLobby</name>
    <message>
        <source>Open WhatGUI and join {name}’s table</source>
        <translation>Abre WhatGUI y únete a la mesa de {name}</translation>
    </message>
    <message>
        <source>Can’t see it? Join by address: {address}</source>
        <translation>¿No la ves? Por dirección: {address}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Victorias: {count}</translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>Skip tips</source>
        <translation>Sin consejos</translation>
    </message>
</context>
<context>
    <name>CountdownRing</name>
    <message>
        <source>Seconds left: {count}</source>
        <translation>Segundos restantes: {count}</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>Next to move: {names}</source>
        <translation>Le toca a: {names}</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>La partida está en pausa</translation>
    </message>
    <message>
        <source>Lids off!</source>
        <translation>¡Vasos arriba!</translation>
    </message>
    <message>
        <source>Shake your cup!</source>
        <translation>¡Agita tu vaso!</translation>
    </message>
    <message>
        <source>Grab it and shake, or hold Space</source>
        <translation>Sujétalo y agita, o mantén Espacio</translation>
    </message>
    <message>
        <source>Everybody shakes</source>
        <translation>Todo el mundo agita</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>A bot played for you, and set your die. Peek to see the number.</source>
        <translation>Un bot jugó por ti y fijó tu dado. Echa un vistazo al número.</translation>
    </message>
    <message>
        <source>A bot played for you, and spied on a die. Peek to see it.</source>
        <translation>Un bot jugó por ti y espió un dado. Échale un vistazo.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Un bot jugó por ti. Ahora vuelves a mandar tú.</translation>
    </message>
    <message>
        <source>Your turn: draw a card</source>
        <translation>Te toca: roba una carta</translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation>{name} roba una carta</translation>
    </message>
    <message>
        <source>Follow the card, or flip to {side}</source>
        <translation>Juégala o gira a {side}</translation>
    </message>
    <message>
        <source>{name} drew {card}</source>
        <translation>{name} robó «{card}»</translation>
    </message>
    <message>
        <source>Will they follow it, or flip to {side}?</source>
        <translation>¿La jugará o girará a {side}?</translation>
    </message>
    <message>
        <source>Peek to see {name}’s die</source>
        <translation>Echa un vistazo al dado de {name}</translation>
    </message>
    <message>
        <source>{names} share the pot</source>
        <translation>{names} se reparten el bote</translation>
    </message>
    <message>
        <source>You take the pot!</source>
        <translation>¡Te llevas el bote!</translation>
    </message>
    <message>
        <source>{names} takes the pot!</source>
        <translation>¡{names} se lleva el bote!</translation>
    </message>
    <message>
        <source>The {die} wins {chips} each on {side}.</source>
        <translation>El {die} gana {chips} por cabeza con {side}.</translation>
    </message>
    <message>
        <source>The {die} wins {chips} on {side}.</source>
        <translation>El {die} gana {chips} con {side}.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Esa fue la última ronda.</translation>
    </message>
    <message>
        <source>You start the next round.</source>
        <translation>Empiezas tú la próxima ronda.</translation>
    </message>
    <message>
        <source>{name} starts the next round.</source>
        <translation>{name} empieza la próxima ronda.</translation>
    </message>
    <message>
        <source>Choose your number</source>
        <translation>Elige tu número</translation>
    </message>
    <message>
        <source>Hold the dial and slide, or hold Space and press the arrow keys</source>
        <translation>Mantén la rueda y desliza, o mantén Espacio y usa las flechas</translation>
    </message>
    <message>
        <source>Whose die will you look at?</source>
        <translation>¿Qué dado quieres ver?</translation>
    </message>
    <message>
        <source>Choose the second cup</source>
        <translation>Elige el segundo vaso</translation>
    </message>
    <message>
        <source>Choose two cups to swap</source>
        <translation>Elige dos vasos para cambiarlos</translation>
    </message>
    <message>
        <source>Which cup gets shaken?</source>
        <translation>¿Qué vaso se agita?</translation>
    </message>
    <message>
        <source>Whose die will you ask about?</source>
        <translation>¿De qué dado quieres una pista?</translation>
    </message>
    <message>
        <source>Whose die will everybody see?</source>
        <translation>¿Qué dado verá toda la mesa?</translation>
    </message>
    <message>
        <source>Click a cup, or use the arrow keys and Enter</source>
        <translation>Haz clic en un vaso, o usa las flechas e Intro</translation>
    </message>
    <message>
        <source>The token shows HIGH: the highest die wins</source>
        <translation>Con ALTO gana el dado más alto</translation>
    </message>
    <message>
        <source>The token shows LOW: the lowest die wins</source>
        <translation>Con BAJO gana el dado más bajo</translation>
    </message>
    <message>
        <source>{card}: {effect}</source>
        <translation>{card}: {effect}</translation>
    </message>
    <message>
        <source>Round {round}: the last!</source>
        <translation>Ronda {round}: ¡la última!</translation>
    </message>
    <message>
        <source>Round {round} of {limit}</source>
        <translation>Ronda {round} de {limit}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
    <message>
        <source>Pot: {count}</source>
        <translation>Bote: {count}</translation>
    </message>
    <message>
        <source>Deck: {count}</source>
        <translation>Mazo: {count}</translation>
    </message>
    <message>
        <source>Safe cards to go: {count}</source>
        <translation>Cartas seguras: {count}</translation>
    </message>
    <message>
        <source>GAME OVER is next!</source>
        <translation>¡Ahora sale GAME OVER!</translation>
    </message>
    <message>
        <source>GAME OVER next: 1 in {count}</source>
        <translation>GAME OVER: 1 entre {count}</translation>
    </message>
    <message>
        <source>Hold to shake</source>
        <translation>Mantén y agita</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Flip to {side}</source>
        <translation>Girar a {side}</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quién gana</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Set my die</source>
        <translation>Fijar mi dado</translation>
    </message>
    <message>
        <source>{number} is free</source>
        <translation>El {number} es gratis</translation>
    </message>
    <message>
        <source>{number} costs a chip</source>
        <translation>El {number} cuesta una ficha</translation>
    </message>
    <message>
        <source>4 to 9 only: you have no chip</source>
        <translation>Solo del 4 al 9: no tienes fichas</translation>
    </message>
    <message>
        <source>Grab your cup and shake it, or hold Space. The die under it has twelve sides, and the best die takes the pot.</source>
        <translation>Sujeta tu vaso y agítalo, o mantén Espacio. El dado de dentro tiene doce caras, y el mejor se lleva el bote.</translation>
    </message>
    <message>
        <source>On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, follow the card. If not, flip it.</source>
        <translation>Con ALTO gana el dado más alto, y con BAJO, el más bajo. Si la moneda te conviene, juega la carta. Si no, gira la moneda.</translation>
    </message>
    <message>
        <source>First hold your cup, or hold P, to see your die. Cards can change it, so look often.</source>
        <translation>Primero mantén pulsado tu vaso, o la P, para ver tu dado. Las cartas pueden cambiarlo: míralo a menudo.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, all the lids come off.</source>
        <translation>GAME OVER es una de las cinco últimas cartas. Cuando sale, se levantan todos los vasos.</translation>
    </message>
    <message>
        <source>Your die shows {die}</source>
        <translation>Tu dado marca {die}</translation>
    </message>
    <message>
        <source>{name}’s die shows {die}</source>
        <translation>El dado de {name} marca {die}</translation>
    </message>
    <message>
        <source>Followed by {names}</source>
        <translation>Jugada por {names}</translation>
    </message>
    <message>
        <source>Thrown away by {names}</source>
        <translation>Descartada por {names}</translation>
    </message>
    <message>
        <source>{gone} of {copies} gone</source>
        <translation>Fuera: {gone} de {copies}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips}</source>
        <translation>Ganó {side}: {chips} para {names}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips} each</source>
        <translation>Ganó {side}: {chips} por cabeza para {names}</translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <translation>Dados: {dice}</translation>
    </message>
    <message>
        <source>Daylight Robbery</source>
        <translation>El gran golpe</translation>
    </message>
    <message>
        <source>The biggest haul in one round: {count}</source>
        <translation>El mayor botín en una ronda: {count}</translation>
    </message>
    <message>
        <source>Pancake Chef</source>
        <translation>Vuelta a la tortilla</translation>
    </message>
    <message>
        <source>The most flips of the token: {count}</source>
        <translation>Más giros de la moneda: {count}</translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation>Por un pelo</translation>
    </message>
    <message>
        <source>The most pots missed by one: {count}</source>
        <translation>Más botes perdidos por uno: {count}</translation>
    </message>
    <message>
        <source>Right Die, Wrong Day</source>
        <translation>Buen dado, mal día</translation>
    </message>
    <message>
        <source>The most pots lost to the token alone: {count}</source>
        <translation>Más botes perdidos solo por la moneda: {count}</translation>
    </message>
    <message>
        <source>Shake, peek and bluff your way to the pot.</source>
        <translation>Agita, mira, despista y llévate el bote.</translation>
    </message>
    <message>
        <source>Cards that look</source>
        <translation>Cartas que espían</translation>
    </message>
    <message>
        <source>Cards that move cups</source>
        <translation>Cartas que mueven vasos</translation>
    </message>
    <message>
        <source>Cards that shake</source>
        <translation>Cartas que agitan</translation>
    </message>
    <message>
        <source>Cards that cost chips</source>
        <translation>Cartas que cuestan fichas</translation>
    </message>
    <message>
        <source>Shake, then peek</source>
        <translation>Agita y mira</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup, or hold Space. Then hold the cup, or P, to peek whenever you like.</source>
        <translation>Cada cual pone una ficha en el bote y agita un dado de doce caras. Sujeta tu vaso o mantén Espacio. Luego mantén pulsado el vaso, o la P, para mirar cuando quieras.</translation>
    </message>
    <message>
        <source>HIGH or LOW?</source>
        <translation>¿ALTO o BAJO?</translation>
    </message>
    <message>
        <source>The token says who will take the pot: the highest die, or the lowest. Every round starts on HIGH, and seldom stays there.</source>
        <translation>La moneda dice quién se lleva el bote: el dado más alto o el más bajo. Cada ronda empieza en ALTO, y rara vez se queda ahí.</translation>
    </message>
    <message>
        <source>Follow it, or flip</source>
        <translation>Juega o gira</translation>
    </message>
    <message>
        <source>On your turn, draw a card. Do what it says, or throw it away and flip the token. The others will draw their own conclusions.</source>
        <translation>En tu turno, roba una carta. Haz lo que dice, o descártala y gira la moneda. El resto sacará sus conclusiones.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, the best die takes the pot, and ties share it. Once somebody is broke, the richest player wins.</source>
        <translation>GAME OVER es una de las cinco últimas cartas. Cuando sale, el mejor dado se lleva el bote; si hay empate, se reparte. En cuanto alguien se arruina, gana quien más fichas tenga.</translation>
    </message>
    <message>
        <source>{name} flipped to {side}</source>
        <translation>{name} giró a {side}</translation>
    </message>
    <message>
        <source>{name} spied on {one}</source>
        <translation>{name} espió a {one}</translation>
    </message>
    <message>
        <source>{name} swapped cups with {one}</source>
        <translation>{name} cambió de vaso con {one}</translation>
    </message>
    <message>
        <source>{name} swapped {one} and {other}</source>
        <translation>{name} cambió a {one} y {other}</translation>
    </message>
    <message>
        <source>{name} sent all cups left</source>
        <translation>{name} movió todo a la izquierda</translation>
    </message>
    <message>
        <source>{name} sent all cups right</source>
        <translation>{name} movió todo a la derecha</translation>
    </message>
    <message>
        <source>{name} shook their own cup</source>
        <translation>{name} agitó su vaso</translation>
    </message>
    <message>
        <source>{name} shook {one}’s cup</source>
        <translation>{name} agitó el vaso de {one}</translation>
    </message>
    <message>
        <source>{name} shook every cup</source>
        <translation>{name} agitó todos los vasos</translation>
    </message>
    <message>
        <source>{name} asked: {one} had {low}–{high}</source>
        <translation>{name} preguntó: {one} tenía {low}–{high}</translation>
    </message>
    <message>
        <source>{name} showed: {one} had {die}</source>
        <translation>{name} mostró: {one} tenía {die}</translation>
    </message>
    <message>
        <source>{name} paid to set their die</source>
        <translation>{name} pagó por fijar su dado</translation>
    </message>
    <message>
        <source>{name} set their die for free</source>
        <translation>{name} fijó su dado gratis</translation>
    </message>
    <message>
        <source>{name} made everybody pay</source>
        <translation>{name} hizo pagar a la mesa</translation>
    </message>
    <message>
        <source>You saw {one}’s die: {die}</source>
        <translation>Viste el dado de {one}: {die}</translation>
    </message>
    <message>
        <source>You set your die to {die}</source>
        <translation>Fijaste tu dado en {die}</translation>
    </message>
    <message>
        <source>Threw away {card}</source>
        <translation>Descartó «{card}»</translation>
    </message>
    <message>
        <source>You have a new die. Peek to see it.</source>
        <translation>Tienes un dado nuevo. Échale un vistazo.</translation>
    </message>
    <message>
        <source>New die! Peek</source>
        <translation>¡Dado nuevo!</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is {low}.</source>
        <translation>{cup}: todo el mundo sabe que el dado es un {low}.</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is from {low} to {high}.</source>
        <translation>{cup}: todo el mundo sabe que el dado está entre {low} y {high}.</translation>
    </message>
    <message>
        <source>{cup}: peek to see this die.</source>
        <translation>{cup}: echa un vistazo para ver este dado.</translation>
    </message>
    <message>
        <source>Private Eye</source>
        <translation>Detective</translation>
    </message>
    <message>
        <source>Switcheroo</source>
        <translation>Cambiazo</translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation>Todo a babor</translation>
    </message>
    <message>
        <source>Right of Way</source>
        <translation>Todo a estribor</translation>
    </message>
    <message>
        <source>Shake-Up</source>
        <translation>Coctelera</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Terremoto</translation>
    </message>
    <message>
        <source>Hot or Cold</source>
        <translation>Frío o caliente</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Bajo el foco</translation>
    </message>
    <message>
        <source>Hocus Pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message>
        <source>Sweetener</source>
        <translation>Propina</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Look at another player’s die, in secret.</source>
        <translation>Mira en secreto el dado de otra persona.</translation>
    </message>
    <message>
        <source>Make any two cups change places.</source>
        <translation>Cambia de sitio dos vasos cualesquiera.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the left.</source>
        <translation>Cada cual pasa su vaso a la izquierda.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the right.</source>
        <translation>Cada cual pasa su vaso a la derecha.</translation>
    </message>
    <message>
        <source>Shake any one cup again, even your own.</source>
        <translation>Agita otra vez un vaso, incluso el tuyo.</translation>
    </message>
    <message>
        <source>Every cup on the table is shaken again.</source>
        <translation>Se agitan otra vez todos los vasos.</translation>
    </message>
    <message>
        <source>All learn if another player has 1–4, 5–8 or 9–12.</source>
        <translation>La mesa sabrá si otro dado es 1–4, 5–8 o 9–12.</translation>
    </message>
    <message>
        <source>Show another player’s die to the whole table.</source>
        <translation>Muestra un dado ajeno a toda la mesa.</translation>
    </message>
    <message>
        <source>Set your die: 4&#xa0;to&#xa0;9 is free, the rest cost a chip.</source>
        <translation>Fija tu dado: del 4 al 9, gratis; si no, una ficha.</translation>
    </message>
    <message>
        <source>Everybody adds a chip to the pot.</source>
        <translation>Cada cual añade una ficha al bote.</translation>
    </message>
    <message>
        <source>Lids off: the best die takes the pot!</source>
        <translation>¡Vasos arriba! El mejor dado se lleva el bote.</translation>
    </message>
    <message numerus="yes">
        <source>%n chips</source>
        <extracomment>English singular: %n chip</extracomment>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>HIGH</source>
        <translation>ALTO</translation>
    </message>
    <message>
        <source>LOW</source>
        <translation>BAJO</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Tu vaso</translation>
    </message>
    <message>
        <source>{name}’s cup</source>
        <translation>Vaso de {name}</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your thumb. Then hold it to peek, whenever you like.</source>
        <translation>Cada cual pone una ficha en el bote y agita un dado de doce caras. Agita tu vaso con el pulgar. Luego mantenlo pulsado para mirar cuando quieras.</translation>
    </message>
    <message>
        <source>Shake it with your thumb, or just tap it</source>
        <translation>Agítalo con el pulgar, o tócalo</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Todos los turnos</translation>
    </message>
    <message>
        <source>This round’s discards</source>
        <translation>Descartes de esta ronda</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Agitar</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Aquí se anota cada turno.</translation>
    </message>
    <message>
        <source>The story of the {die}</source>
        <translation>La historia del {die}</translation>
    </message>
    <message>
        <source>It was held in turn by {names}.</source>
        <translation>Pasó por las manos de {names}.</translation>
    </message>
    <message>
        <source>The {die} began in {holder}’s cup.</source>
        <translation>El {die} empezó en el vaso de {holder}.</translation>
    </message>
    <message>
        <source>The {die} never left {holder}’s cup.</source>
        <translation>El {die} nunca dejó a {holder}.</translation>
    </message>
    <message>
        <source>{name} conjured up the {die}.</source>
        <translation>{name} se sacó el {die} de la manga.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into their own cup.</source>
        <translation>{name} sacó el {die} al agitar su vaso.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into {holder}’s cup.</source>
        <translation>{name} sacó el {die} al agitar el vaso de {holder}.</translation>
    </message>
    <message>
        <source>You gave it away with {card}!</source>
        <translation>¡Lo regalaste con «{card}»!</translation>
    </message>
    <message>
        <source>{name} gave it away with {card}!</source>
        <translation>¡{name} lo regaló con «{card}»!</translation>
    </message>
    <message>
        <source>You took it from {other} with {card}.</source>
        <translation>Se lo quitaste a {other} con «{card}».</translation>
    </message>
    <message>
        <source>{name} took it from {other} with {card}.</source>
        <translation>{name} se lo quitó a {other} con «{card}».</translation>
    </message>
    <message>
        <source>{name} sent it to {winner} with {card}.</source>
        <translation>{name} se lo envió a {winner} con «{card}».</translation>
    </message>
    <message>
        <source>You flipped to {side}, but would have won on {other}!</source>
        <translation>¡Giraste a {side}, pero habrías ganado con {other}!</translation>
    </message>
    <message>
        <source>{name} flipped to {side}, but would have won on {other}!</source>
        <translation>¡{name} giró a {side}, pero habría ganado con {other}!</translation>
    </message>
    <message>
        <source>You were one turn too late to flip to {other} and win.</source>
        <translation>Te faltó un turno para girar a {other} y ganar.</translation>
    </message>
    <message>
        <source>{name} was one turn too late to flip to {other} and win.</source>
        <translation>A {name} le faltó un turno para girar a {other} y ganar.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost you the pot.</source>
        <translation>El giro de {flipper} a {side} te costó el bote.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost {name} the pot.</source>
        <translation>El giro de {flipper} a {side} le costó el bote a {name}.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} you would have won.</source>
        <translation>Nadie giró la moneda. Con {other} habrías ganado.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} {name} would have won.</source>
        <translation>Nadie giró la moneda. Con {other} habría ganado {name}.</translation>
    </message>
    <message>
        <source>Who shuffles</source>
        <translation>Quién baraja</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas del mazo</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Fichas por cabeza</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
</context>
<context>
    <name>CupScreen</name>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Somebody else first</source>
        <translation>Antes otra persona</translation>
    </message>
</context>
<context>
    <name>DealingScreen</name>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Esperando el reparto…</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Bring in a file</source>
        <translation>Importar un archivo</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Start a new deck</source>
        <translation>Crear un mazo</translation>
    </message>
</context>
<context>
    <name>DeckView</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Rename this deck</source>
        <translation>Renombrar este mazo</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exportar este mazo</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Borrar este mazo</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Escribir pregunta</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Hacer mi copia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n questions</source>
        <extracomment>English singular: %n question</extracomment>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>Sticky situation</source>
        <translation>Situación delicada</translation>
    </message>
    <message>
        <source>Reader&apos;s choice</source>
        <translation>A elegir</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Para adultos</translation>
    </message>
    <message>
        <source>{found} of {all}</source>
        <translation>{found} de {all}</translation>
    </message>
    <message>
        <source>{all}. Choose a card to change it.</source>
        <translation>{all}. Elige una carta para cambiarla.</translation>
    </message>
    <message>
        <source>No card has those words on it.</source>
        <translation>Ninguna carta tiene esas palabras.</translation>
    </message>
    <message>
        <source>No cards yet. The best ones are about the people at your table.</source>
        <translation>Aún no hay cartas. Las mejores hablan de la gente de tu mesa.</translation>
    </message>
    <message>
        <source>Found no questions</source>
        <translation>No se encontraron preguntas</translation>
    </message>
    <message>
        <source>Mend the list, and try again.</source>
        <translation>Corrige la lista y prueba otra vez.</translation>
    </message>
    <message>
        <source>Your deck of this name has all of them already.</source>
        <translation>Tu mazo con este nombre ya las tiene todas.</translation>
    </message>
    <message>
        <source>You have a deck of this name, and the new ones will join it.</source>
        <translation>Tienes un mazo con este nombre, y las nuevas irán a él.</translation>
    </message>
    <message>
        <source>They will make a new deck. Nothing is saved until you say so.</source>
        <translation>Formarán un mazo nuevo. No se guarda nada hasta que lo digas.</translation>
    </message>
    <message>
        <source>Found {questions}</source>
        <translation>Hay {questions}</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nada que añadir</translation>
    </message>
    <message>
        <source>Add {questions}</source>
        <translation>Añadir {questions}</translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <extracomment>English singular: %n skipped</extracomment>
        <translation>
            <numerusform>%n omitida</numerusform>
            <numerusform>%n omitidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <extracomment>English singular: %n to check</extracomment>
        <translation>
            <numerusform>%n por revisar</numerusform>
            <numerusform>%n por revisar</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Para revisar</translation>
    </message>
    <message>
        <source>Skipped {place}</source>
        <translation>Se omite: {place}</translation>
    </message>
    <message>
        <source>Check {place}</source>
        <translation>Revisa: {place}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which players fill with their answers.</source>
        <extracomment>English singular: %n card has a ___, which players fill with their answers.</extracomment>
        <translation>
            <numerusform>%n carta tiene un ___, que se rellena con las respuestas.</numerusform>
            <numerusform>%n cartas tienen un ___, que se rellena con las respuestas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which is filled with somebody’s name.</source>
        <extracomment>English singular: %n card has a ___, which is filled with somebody’s name.</extracomment>
        <translation>
            <numerusform>%n carta tiene un ___, que se rellena con un nombre.</numerusform>
            <numerusform>%n cartas tienen un ___, que se rellena con un nombre.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as {first}.</source>
        <translation>Está repetida: mira {first}.</translation>
    </message>
    <message>
        <source>“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky.</source>
        <translation>«{category}» no es una categoría. Usa 1, 2 o 3, o general, personal o situación.</translation>
    </message>
    <message>
        <source>It has {length} characters, and a card holds {limit}.</source>
        <translation>Tiene {length} caracteres, y en una carta caben {limit}.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>No tiene palabras.</translation>
    </message>
    <message>
        <source>It has no question.</source>
        <translation>No tiene pregunta.</translation>
    </message>
    <message>
        <source>It asks for {count} answers, and players write one.</source>
        <translation>Pide {count} respuestas, y aquí se escribe una.</translation>
    </message>
    <message>
        <source>It looks like a title or a note, not a question.</source>
        <translation>Parece un título o una nota, no una pregunta.</translation>
    </message>
    <message>
        <source>Some of its letters were lost when the file was saved.</source>
        <translation>Perdió algunas letras al guardarse el archivo.</translation>
    </message>
    <message>
        <source>The spreadsheet shows an error here. Type an apostrophe before the question.</source>
        <translation>La hoja de cálculo muestra un error aquí. Escribe un apóstrofo antes de la pregunta.</translation>
    </message>
    <message>
        <source>It runs over into the next column. Put quotation marks round the question.</source>
        <translation>Se sale a la columna siguiente. Pon la pregunta entre comillas.</translation>
    </message>
    <message>
        <source>It opens a quotation mark and never closes it.</source>
        <translation>Abre comillas y no las cierra.</translation>
    </message>
    <message>
        <source>This sheet has no column of questions.</source>
        <translation>Esta hoja no tiene columna de preguntas.</translation>
    </message>
    <message>
        <source>It is an answer, not a question.</source>
        <translation>Es una respuesta, no una pregunta.</translation>
    </message>
    <message>
        <source>It is missing in this deck’s language, {language}.</source>
        <translation>Falta en el idioma de este mazo ({language}).</translation>
    </message>
    <message>
        <source>It has no blank for a name, so it is not filed as personal.</source>
        <translation>No tiene hueco para un nombre, así que no cuenta como personal.</translation>
    </message>
    <message>
        <source>It has a blank for a name, so it is filed as personal.</source>
        <translation>Tiene hueco para un nombre, así que cuenta como personal.</translation>
    </message>
    <message>
        <source>Topics such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Los temas como «{category}» no son categorías, así que decide la redacción.</translation>
    </message>
    <message>
        <source>Groups such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Los grupos como «{category}» no son categorías, así que decide la redacción.</translation>
    </message>
    <message>
        <source>The file has several languages. Kept: {kept}. Left out: {others}.</source>
        <translation>El archivo tiene varios idiomas. Se conserva: {kept}. Se omite: {others}.</translation>
    </message>
    <message>
        <source>The list “{name}” is left out, because it is not the list of questions.</source>
        <translation>Se omite la lista «{name}», porque no es la de preguntas.</translation>
    </message>
    <message>
        <source>This is read as a table, and the columns without questions are left out.</source>
        <translation>Se lee como tabla, y se omiten las columnas sin preguntas.</translation>
    </message>
    <message>
        <source>Its blank is for the answer, so it is shown as “…”. Cards like this: {count}.</source>
        <translation>Su hueco es para la respuesta, así que se ve como «…». Cartas así: {count}.</translation>
    </message>
    <message>
        <source>The “@” is taken as a blank for a name. Cards like this: {count}.</source>
        <translation>La «@» se toma como hueco para un nombre. Cartas así: {count}.</translation>
    </message>
    <message>
        <source>It names two players, but one name fills every blank. Cards like this: {count}.</source>
        <translation>Nombra a dos personas, pero un solo nombre llena todos los huecos. Cartas así: {count}.</translation>
    </message>
    <message>
        <source>Its formatting codes are turned into plain text. Cards like this: {count}.</source>
        <translation>Su formato pasa a texto simple. Cartas así: {count}.</translation>
    </message>
    <message>
        <source>It ran over several lines, which are joined. Cards like this: {count}.</source>
        <translation>Ocupaba varias líneas, que se han unido. Cartas así: {count}.</translation>
    </message>
    <message>
        <source>Its choices are joined to the question. Cards like this: {count}.</source>
        <translation>Sus opciones se unen a la pregunta. Cartas así: {count}.</translation>
    </message>
    <message>
        <source>An empty category is taken from the rows above, as under a merged cell.</source>
        <translation>Una categoría vacía se toma de las filas de arriba, como en una celda combinada.</translation>
    </message>
    <message>
        <source>Question marks stand where letters may have been lost. Save it as UTF-8.</source>
        <translation>Hay signos de interrogación donde quizá se perdieron letras. Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say how its letters are stored. Check that they are right.</source>
        <translation>El archivo no indica su codificación. Comprueba que las letras estén bien.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Es una carpeta o un dispositivo, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>No se puede leer el archivo: {cause}.</translation>
    </message>
    <message>
        <source>There are no questions in it.</source>
        <translation>No contiene preguntas.</translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the most that a deck may be.</source>
        <translation>Ocupa más de {limit} MB, el máximo para un mazo.</translation>
    </message>
    <message>
        <source>It has more than {limit} questions, the most that a deck may have.</source>
        <translation>Tiene más de {limit} preguntas, el máximo para un mazo.</translation>
    </message>
    <message>
        <source>It has lists within lists more than {limit} deep, which no deck has.</source>
        <translation>Tiene listas anidadas a más de {limit} niveles, algo que ningún mazo tiene.</translation>
    </message>
    <message>
        <source>It unpacks to far more than a deck may hold.</source>
        <translation>Descomprimido, es mucho más de lo que cabe en un mazo.</translation>
    </message>
    <message>
        <source>It is not a list of questions. Save it as plain text, CSV, xlsx or ods.</source>
        <translation>No es una lista de preguntas. Guárdalo como texto simple, CSV, xlsx u ods.</translation>
    </message>
    <message>
        <source>It is an older or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>Es un archivo de Office antiguo o con contraseña. Guárdalo como xlsx o CSV.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>La hoja de cálculo está dañada o tiene contraseña. Guárdala otra vez como xlsx o CSV.</translation>
    </message>
    <message>
        <source>Its letters are stored in a way that cannot be told. Save it again as UTF-8.</source>
        <translation>No se reconoce su codificación. Guárdalo otra vez como UTF-8.</translation>
    </message>
    <message>
        <source>The letters on {place} are damaged or in another encoding. Save it as UTF-8.</source>
        <translation>Hay letras dañadas o en otra codificación ({place}). Guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>It is not valid {format}: see {place}.</source>
        <translation>No es {format} válido: mira {place}.</translation>
    </message>
    <message>
        <source>Several columns could hold the questions. Write “Question” above the right one.</source>
        <translation>Varias columnas podrían tener las preguntas. Escribe «Pregunta» sobre la correcta.</translation>
    </message>
    <message>
        <source>It holds data, but no list of questions.</source>
        <translation>Contiene datos, pero ninguna lista de preguntas.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of WhatGUI. Update WhatGUI to open it.</source>
        <translation>Se guardó con un WhatGUI más nuevo. Actualiza WhatGUI para abrirlo.</translation>
    </message>
    <message>
        <source>The deck is damaged: {cause}.</source>
        <translation>El mazo está dañado: {cause}.</translation>
    </message>
    <message>
        <source>This deck has that question already.</source>
        <translation>Este mazo ya tiene esa pregunta.</translation>
    </message>
    <message>
        <source>This deck cannot be changed. Make your own copy of it first.</source>
        <translation>Este mazo no se puede cambiar. Haz antes tu propia copia.</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}. Nothing was changed.</source>
        <translation>No se pudo guardar: {cause}. No se cambió nada.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>fila {number}</translation>
    </message>
    <message>
        <source>item {number}</source>
        <translation>elemento {number}</translation>
    </message>
    <message>
        <source>sheet “{part}”, row {number}</source>
        <translation>hoja «{part}», fila {number}</translation>
    </message>
    <message>
        <source>“{part}”, item {number}</source>
        <translation>«{part}», elemento {number}</translation>
    </message>
</context>
<context>
    <name>DecksDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Edit or add decks</source>
        <translation>Editar o añadir mazos</translation>
    </message>
    <message>
        <source>Plenty of every kind of question for a whole game.</source>
        <translation>Hay preguntas de sobra de cada tipo para toda una partida.</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Bring in questions</source>
        <translation>Importar preguntas</translation>
    </message>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listas y hojas de cálculo</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Preguntas pegadas</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Tu lista</translation>
    </message>
    <message>
        <source>Copy your questions first, one on each line. Then paste.</source>
        <translation>Primero copia tus preguntas, una por línea. Luego pégalas.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation>No funcionó</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>DiscardsOverlay</name>
    <message>
        <source>This round’s discards</source>
        <translation>Descartes de esta ronda</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>The log is in {folder}</source>
        <translation>El registro está en {folder}</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>PROBLEMA</translation>
    </message>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>bien</translation>
    </message>
    <message>
        <source>This network has only IPv6</source>
        <translation>Esta red solo tiene IPv6</translation>
    </message>
    <message>
        <source>WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot.</source>
        <translation>WhatGUI necesita IPv4. Prueba otra red wifi, o la de un teléfono.</translation>
    </message>
    <message>
        <source>This network does not let laptops search</source>
        <translation>Esta red no deja buscar a los portátiles</translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows. If that fails too, use a phone’s hotspot.</source>
        <translation>Escribe la dirección de la pantalla del anfitrión. Si también falla, usa el wifi de un teléfono.</translation>
    </message>
    <message>
        <source>WhatGUI is kept to some networks</source>
        <translation>WhatGUI está limitado a algunas redes</translation>
    </message>
    <message>
        <source>It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:</source>
        <translation>Se inició con --interface o WHATGUI_INTERFACES, y solo ve mesas aquí:</translation>
    </message>
    <message>
        <source>This laptop is not on a network</source>
        <translation>Este portátil no está en ninguna red</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.</source>
        <translation>Conéctate al mismo wifi que el resto. No hace falta internet: sirve el wifi de un teléfono.</translation>
    </message>
    <message>
        <source>The network gave this laptop no address</source>
        <translation>La red no dio dirección a este portátil</translation>
    </message>
    <message>
        <source>Unless you are joined by a cable alone, leave the Wi-Fi and join it again.</source>
        <translation>Salvo que uses solo un cable, sal del wifi y vuelve a conectarte.</translation>
    </message>
    <message>
        <source>This laptop is on a network</source>
        <translation>Este portátil está en una red</translation>
    </message>
    <message>
        <source>Your friends’ addresses should begin with the same numbers as yours.</source>
        <translation>Las direcciones del resto deberían empezar por los mismos números que la tuya.</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wifi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Virtual machines</source>
        <translation>Máquinas virtuales</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Solo este portátil</translation>
    </message>
    <message>
        <source>A VPN is on</source>
        <translation>Hay una VPN activa</translation>
    </message>
    <message>
        <source>Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off for the evening, or let it allow the local network.</source>
        <translation>Algunas VPN ocultan los portátiles de al lado. Si falta una mesa, apaga la VPN por hoy, o haz que permita la red local.</translation>
    </message>
    <message>
        <source>This laptop may not send to the network</source>
        <translation>Este portátil no puede enviar a la red</translation>
    </message>
    <message>
        <source>This laptop does not hear its own search</source>
        <translation>Este portátil no oye su propia búsqueda</translation>
    </message>
    <message>
        <source>Its firewall is probably in the way.</source>
        <translation>Seguramente estorba su firewall.</translation>
    </message>
    <message>
        <source>It can search for tables</source>
        <translation>Puede buscar mesas</translation>
    </message>
    <message>
        <source>The search was sent without any trouble.</source>
        <translation>La búsqueda se envió sin problemas.</translation>
    </message>
    <message>
        <source>It can host a table</source>
        <translation>Puede abrir una mesa</translation>
    </message>
    <message>
        <source>WhatGUI can listen on port {port}.</source>
        <translation>WhatGUI puede escuchar en el puerto {port}.</translation>
    </message>
    <message>
        <source>Port {port} is taken or forbidden</source>
        <translation>El puerto {port} está ocupado o prohibido</translation>
    </message>
    <message>
        <source>You can join any table. If you host, friends will not see yours by themselves: they can type the address that your screen shows.</source>
        <translation>Puedes unirte a cualquier mesa. Si abres una, al resto no le aparecerá sola: pueden escribir la dirección de tu pantalla.</translation>
    </message>
    <message>
        <source>{name}’s table runs a newer WhatGUI</source>
        <translation>La mesa de {name} usa un WhatGUI más nuevo</translation>
    </message>
    <message>
        <source>Update WhatGUI on this laptop to join it.</source>
        <translation>Actualiza WhatGUI en este portátil para unirte.</translation>
    </message>
    <message>
        <source>{name}’s table runs an older WhatGUI</source>
        <translation>La mesa de {name} usa un WhatGUI más antiguo</translation>
    </message>
    <message>
        <source>{name} must update WhatGUI.</source>
        <translation>{name} tiene que actualizar WhatGUI.</translation>
    </message>
    <message>
        <source>{name}’s table is on this laptop</source>
        <translation>La mesa de {name} está en este portátil</translation>
    </message>
    <message>
        <source>Friends who cannot see it can type {address}. If they still cannot connect, let them through this laptop’s firewall.</source>
        <translation>Quien no la vea puede escribir {address}. Si aun así no conecta, dale paso en el firewall de este portátil.</translation>
    </message>
    <message>
        <source>Found {name}’s table, but cannot connect</source>
        <translation>La mesa de {name} aparece, pero no conecta</translation>
    </message>
    <message>
        <source>The firewall on {name}’s laptop is in the way. “Check the network” in the menu there, or “whatgui doctor”, shows the steps for that laptop.

Or let somebody else host. Only the host’s laptop has to take calls.</source>
        <translation>Estorba el firewall del portátil de {name}. «Revisar la red», en su menú, o «whatgui doctor» muestran los pasos para ese portátil.

O que abra la mesa otra persona. Solo el portátil del anfitrión tiene que aceptar conexiones.</translation>
    </message>
    <message>
        <source>{name}’s table answers</source>
        <translation>La mesa de {name} responde</translation>
    </message>
    <message>
        <source>It is at {address}, and nothing is in the way. Go back and join it.</source>
        <translation>Está en {address} y nada estorba. Vuelve atrás y únete.</translation>
    </message>
    <message>
        <source>Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must click Host. If somebody has, type the address that their screen shows.</source>
        <translation>Se oyen otros portátiles con WhatGUI, así que este wifi sirve. Alguien tiene que pulsar «Abrir una mesa». Si ya lo hizo, escribe la dirección de su pantalla.</translation>
    </message>
    <message>
        <source>Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try typing the address that their screen shows.

Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. A phone’s hotspot gets round the first.</source>
        <translation>Comprueba que alguien haya pulsado «Abrir una mesa» y que estás en su wifi. Luego prueba a escribir la dirección de su pantalla.

Las redes de invitados, como las de hoteles y cafés, aíslan los portátiles, y una VPN también puede hacerlo. El wifi de un teléfono evita lo primero.</translation>
    </message>
    <message>
        <source>A firewall can hide a table too, the host’s above all. On this laptop:</source>
        <translation>Un firewall también puede ocultar una mesa, sobre todo el del anfitrión. En este portátil:</translation>
    </message>
    <message>
        <source>No table answers</source>
        <translation>No responde ninguna mesa</translation>
    </message>
    <message>
        <source>1. Open Windows Security, then Firewall &amp; network protection.
2. Choose “Allow an app through firewall”, then Change settings.
3. Tick WhatGUI (or Python), under both Private and Public.</source>
        <translation>1. Abre Seguridad de Windows y luego Firewall y protección de red.
2. Elige «Permitir una aplicación a través del firewall» y luego Cambiar la configuración.
3. Marca WhatGUI (o Python) en Privada y en Pública.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Network, Firewall and Options.
2. Turn off “Block all incoming connections”.
3. Set WhatGUI (or Python) to “Allow incoming connections”.</source>
        <translation>1. Abre Ajustes del Sistema y luego Red, Firewall y Opciones.
2. Desactiva «Bloquear todas las conexiones entrantes».
3. Pon WhatGUI (o Python) en «Permitir las conexiones entrantes».</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Privacy &amp; Security, then Local Network.
2. Turn on WhatGUI (or Terminal, if you start it from there).
3. Quit WhatGUI, and open it again.</source>
        <translation>1. Abre Ajustes del Sistema, luego Privacidad y seguridad y luego Red local.
2. Activa WhatGUI (o Terminal, si lo inicias desde ahí).
3. Cierra WhatGUI y ábrelo otra vez.</translation>
    </message>
    <message>
        <source>1. Turn off any VPN, or let it allow the local network.
2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.</source>
        <translation>1. Apaga cualquier VPN, o haz que permita la red local.
2. Si un firewall o un programa de seguridad bloquea el tráfico saliente, permite WhatGUI en él.</translation>
    </message>
    <message>
        <source>In any firewall, open UDP and TCP ports {first} to {last}.</source>
        <translation>En cualquier firewall, abre los puertos UDP y TCP del {first} al {last}.</translation>
    </message>
    <message>
        <source>In a terminal, type:</source>
        <translation>En una terminal, escribe:</translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>¿Por qué no veo la mesa?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Revisando…</translation>
    </message>
    <message>
        <source>Copy findings and log</source>
        <translation>Copiar informe y registro</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revisar otra vez</translation>
    </message>
    <message>
        <source>Listening for tables</source>
        <translation>Buscando mesas</translation>
    </message>
    <message>
        <source>This takes a few seconds. It helps if a friend has clicked Host.</source>
        <translation>Tarda unos segundos. Ayuda que alguien haya abierto ya una mesa.</translation>
    </message>
    <message>
        <source>Copied. It holds no answers, dice or secret keys.</source>
        <translation>Copiado. No contiene respuestas, dados ni claves secretas.</translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Friends on this Wi-Fi appear here as soon as they open WhatGUI.</source>
        <translation>Quien abra WhatGUI en este wifi aparecerá aquí al momento.</translation>
    </message>
    <message>
        <source>Let everybody in</source>
        <translation>Abrir a todo el mundo</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>En la puerta</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>A laptop is missing? They can type:</source>
        <translation>¿Falta un portátil? Que escriba:</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Este portátil no está en ninguna red.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi</source>
        <translation>Conéctate al wifi</translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} llama a la puerta</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>GameBox</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} personas</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>De {fewest} a {most} personas</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rounds that did not fit: {count}</source>
        <translation>Rondas que no cupieron: {count}</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Guardado como {name}</translation>
    </message>
    <message>
        <source>It could not be saved there: {why}. Try another folder.</source>
        <translation>No se pudo guardar ahí: {why}. Prueba otra carpeta.</translation>
    </message>
    <message>
        <source>Save the keepsake</source>
        <translation>Guardar el recuerdo</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Las rondas</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Ronda {round}</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>No games yet.
Finish one, and its keepsake will be here.</source>
        <translation>Aún no hay partidas.
Termina una y aquí estará su recuerdo.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Guardar como página web</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Guardar como imagen</translation>
    </message>
    <message>
        <source>Not all games could be stored; the disk may be full. Save them elsewhere.</source>
        <translation>No se pudieron conservar todas las partidas; quizá el disco esté lleno. Guárdalas en otro lugar.</translation>
    </message>
    <message>
        <source>Games that are damaged or from a newer WhatGUI, and not shown: {count}</source>
        <translation>Partidas ocultas por estar dañadas o ser de un WhatGUI más nuevo: {count}</translation>
    </message>
    <message>
        <source>Pick a game to open its keepsake.</source>
        <translation>Elige una partida para abrir su recuerdo.</translation>
    </message>
    <message>
        <source>It goes from this laptop for good. The other players keep theirs.</source>
        <translation>Se borra de este portátil para siempre. El resto conserva la suya.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Borrar esta partida?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>It could not be deleted: {why}</source>
        <translation>No se pudo borrar: {why}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Same as this laptop</source>
        <translation>El de este portátil</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message numerus="yes">
        <source>%n playing now</source>
        <extracomment>English singular: %n playing now</extracomment>
        <translation>
            <numerusform>%n jugando</numerusform>
            <numerusform>%n jugando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the table</source>
        <extracomment>English singular: %n at the table</extracomment>
        <translation>
            <numerusform>%n en la mesa</numerusform>
            <numerusform>%n en la mesa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Party games for laptops round one table</source>
        <translation>Juegos de fiesta para portátiles en una misma mesa</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Abrir una mesa</translation>
    </message>
    <message>
        <source>Play on this laptop</source>
        <translation>Jugar en este portátil</translation>
    </message>
    <message>
        <source>Practise with bots</source>
        <translation>Practicar con bots</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Type your name, so that the host can see you and let you in.</source>
        <translation>Escribe tu nombre, para que el anfitrión te vea y te abra.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Hosting anew replaces it.</source>
        <translation>Una mesa nueva la sustituye.</translation>
    </message>
    <message>
        <source>Your last table</source>
        <translation>Tu última mesa</translation>
    </message>
    <message>
        <source>{game} · Round {round}
Hosting anew replaces it.</source>
        <translation>{game} · Ronda {round}
Una mesa nueva la sustituye.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Partida sin terminar</translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation>¿Olvidar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be resumed after.</source>
        <translation>Después no se podrá reanudar.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Olvidarla</translation>
    </message>
    <message>
        <source>Pick a game. It is a short one, and starts at once.</source>
        <translation>Elige un juego. La partida es corta y empieza ya.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A new table replaces the unfinished game on this laptop.</source>
        <translation>Una mesa nueva sustituye la partida sin terminar de este portátil.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>¿Empezar de cero?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sustituirla</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Reglas oficiales</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>___ is for the answer</source>
        <translation>___ es para la respuesta</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The deck’s name</source>
        <translation>Nombre del mazo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>{name} invites you to play</source>
        <translation>{name} te invita a jugar</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentarme</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>KeepsakeView</name>
    <message>
        <source>The rounds</source>
        <translation>Las rondas</translation>
    </message>
</context>
<context>
    <name>LeavePrompt</name>
    <message>
        <source>Who takes the table?</source>
        <translation>¿Quién se queda la mesa?</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Close WhatGUI?</source>
        <translation>¿Cerrar WhatGUI?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>¿Dejar la mesa?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Pick the laptop that carries on. This round starts again there.</source>
        <translation>Elige el portátil que sigue. Esta ronda volverá a empezar allí.</translation>
    </message>
    <message>
        <source>Pick the laptop that carries on as the host.</source>
        <translation>Elige el portátil que sigue como anfitrión.</translation>
    </message>
    <message>
        <source>The game stops here. It is saved, and Home will offer to resume it.</source>
        <translation>La partida se detiene aquí. Queda guardada, y podrás reanudarla desde el inicio.</translation>
    </message>
    <message>
        <source>The table closes for everybody.</source>
        <translation>La mesa se cierra para todo el mundo.</translation>
    </message>
    <message>
        <source>Your seats are kept. Open WhatGUI again to go back to them.</source>
        <translation>Los sitios quedan guardados. Abre WhatGUI otra vez para volver.</translation>
    </message>
    <message>
        <source>Everybody who plays on this laptop leaves with you.</source>
        <translation>Quienes juegan en este portátil se van contigo.</translation>
    </message>
    <message>
        <source>Your seat is kept. Open WhatGUI again to go back to it.</source>
        <translation>Tu sitio queda guardado. Abre WhatGUI otra vez para volver.</translation>
    </message>
    <message>
        <source>The game goes on without you, and a bot may play your seat.</source>
        <translation>La partida sigue sin ti, y puede que un bot juegue en tu sitio.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
</context>
<context>
    <name>LibraryView</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Got a list of your own? Drop the file anywhere on this window.</source>
        <translation>¿Tienes tu propia lista? Suelta el archivo en esta ventana.</translation>
    </message>
    <message>
        <source>They’re in, and ticked for the next game.</source>
        <translation>Añadidas, y marcadas para la próxima partida.</translation>
    </message>
    <message>
        <source>They’re in. Tick this deck in the lobby to play with it.</source>
        <translation>Añadidas. Marca este mazo en la sala para jugar con él.</translation>
    </message>
    <message>
        <source>{file} is left out. {why}</source>
        <translation>Se omite {file}. {why}</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Un mazo nuevo</translation>
    </message>
    <message>
        <source>Our questions</source>
        <translation>Nuestras preguntas</translation>
    </message>
    <message>
        <source>{name}, my way</source>
        <translation>{name}, a mi manera</translation>
    </message>
    <message>
        <source>This copy is yours to change.</source>
        <translation>Esta copia es tuya: cámbiala a tu gusto.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nombre nuevo</translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation>Se borró «{name}». «Deshacer» lo recupera.</translation>
    </message>
    <message>
        <source>Change this card</source>
        <translation>Cambiar esta carta</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Una carta nueva</translation>
    </message>
    <message>
        <source>The card is deleted. Undo brings it back.</source>
        <translation>Se borró la carta. «Deshacer» la recupera.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message>
        <source>WhatGUI deck</source>
        <translation>Mazo de WhatGUI</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Para hoja de cálculo</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exportar este mazo</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Guardado como {file}.</translation>
    </message>
</context>
<context>
    <name>LineupDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>the host’s own</source>
        <translation>las del anfitrión</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Going through the questions…</source>
        <translation>Repasando las preguntas…</translation>
    </message>
    <message>
        <source>{deck} lends what is missing: {categories}.</source>
        <translation>{deck} presta lo que falta: {categories}.</translation>
    </message>
    <message>
        <source>Too few, so some will come round again: {categories}.</source>
        <translation>Hay pocas, así que algunas se repetirán: {categories}.</translation>
    </message>
    <message>
        <source>Pick who plays</source>
        <translation>Elegir quién juega</translation>
    </message>
    <message>
        <source>More players than seats</source>
        <translation>Más gente que sitios</translation>
    </message>
    <message>
        <source>Pick who plays this game. The others watch, and keep their places.</source>
        <translation>Elige quién juega esta partida. El resto mira y sigue en la mesa.</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Añadir rondas</translation>
    </message>
    <message>
        <source>More questions than rounds</source>
        <translation>Más preguntas que rondas</translation>
    </message>
    <message numerus="yes">
        <source>%n were slipped in, and each needs a round of its own.</source>
        <extracomment>English singular: %n was slipped in, and needs a round of its own.</extracomment>
        <translation>
            <numerusform>Se coló %n, y necesita su propia ronda.</numerusform>
            <numerusform>Se colaron %n, y cada una necesita su propia ronda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are knocking</source>
        <extracomment>English singular: %n is knocking</extracomment>
        <translation>
            <numerusform>%n llama a la puerta</numerusform>
            <numerusform>%n llaman a la puerta</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} llama a la puerta</translation>
    </message>
    <message>
        <source>Let them in at the door, or turn them away.</source>
        <translation>Abre la puerta o di que no.</translation>
    </message>
    <message>
        <source>One table is enough for everybody. Join theirs?</source>
        <translation>Con una mesa basta. ¿Te pasas a la suya?</translation>
    </message>
    <message>
        <source>One table is enough. Call them over to yours.</source>
        <translation>Con una mesa basta. Diles que vengan a la tuya.</translation>
    </message>
    <message>
        <source>{name} is hosting too</source>
        <translation>{name} también tiene mesa</translation>
    </message>
    <message>
        <source>Waiting for the game to start</source>
        <translation>Esperando a que empiece la partida</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>Esperando a que {name} empiece</translation>
    </message>
    <message>
        <source>You are watching. The host can give you a seat.</source>
        <translation>Estás mirando. El anfitrión puede darte un sitio.</translation>
    </message>
    <message>
        <source>You sit this game out, and keep your place for the next.</source>
        <translation>Descansas esta partida y conservas tu sitio para la próxima.</translation>
    </message>
    <message>
        <source>You’re in! Meanwhile, slip in a question of your own.</source>
        <translation>¡Ya estás dentro! Mientras tanto, cuela una pregunta tuya.</translation>
    </message>
    <message>
        <source>You’re in! Make yourself comfortable.</source>
        <translation>¡Ya estás dentro! Estás en tu casa.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more players</source>
        <extracomment>English singular: Needs %n more player</extracomment>
        <translation>
            <numerusform>Falta %n persona</numerusform>
            <numerusform>Faltan %n personas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many are sitting out. Change who plays.</source>
        <translation>Descansa demasiada gente. Cambia quién juega.</translation>
    </message>
    <message>
        <source>Invite friends as they appear at the door, or add a bot.</source>
        <translation>Invita a tu gente cuando aparezca en la puerta, o añade un bot.</translation>
    </message>
    <message>
        <source>Gather your players</source>
        <translation>Reúne a tu gente</translation>
    </message>
    <message>
        <source>Away: {names}. Wait for them, or click a seat to remove it.</source>
        <translation>Ausentes: {names}. Espera, o haz clic en un sitio para quitarlo.</translation>
    </message>
    <message>
        <source>Drag the seats into the order of your real table.</source>
        <translation>Arrastra los sitios hasta que queden como en tu mesa de verdad.</translation>
    </message>
    <message>
        <source>Start when everybody is here</source>
        <translation>Empieza cuando no falte nadie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Con calma</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Con prisa</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Relajado</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>Usually {low} to {high} min</source>
        <translation>Suele durar de {low} a {high} min</translation>
    </message>
    <message>
        <source>About {minutes} min</source>
        <translation>Unos {minutes} min</translation>
    </message>
    <message numerus="yes">
        <source>About %n minutes</source>
        <extracomment>English singular: About %n minute</extracomment>
        <translation>
            <numerusform>Cerca de %n minuto</numerusform>
            <numerusform>Unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>No house rules.</source>
        <translation>Sin reglas caseras.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partida corta</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Reloj</translation>
    </message>
    <message numerus="yes">
        <source>{names} have a WhatGUI that is too old for: {features}.</source>
        <extracomment>English singular: {names}’s WhatGUI is too old for: {features}.</extracomment>
        <translation>
            <numerusform>El WhatGUI de {names} es muy antiguo para: {features}.</numerusform>
            <numerusform>{names} tienen un WhatGUI muy antiguo para: {features}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Colar una pregunta</translation>
    </message>
    <message>
        <source>It is sure to come up, and nobody is told who wrote it.
Type ___ where a name should go.</source>
        <translation>Saldrá seguro, y nadie sabrá quién la escribió.
Escribe ___ donde deba ir un nombre.</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Tu pregunta</translation>
    </message>
    <message>
        <source>What would ___ never lend to anybody?</source>
        <translation>¿Qué no prestaría ___ jamás?</translation>
    </message>
    <message>
        <source>Slip it in</source>
        <translation>Colarla</translation>
    </message>
    <message>
        <source>Take back question {number}</source>
        <translation>Retirar la pregunta {number}</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>That one is in already.</source>
        <translation>Esa ya está.</translation>
    </message>
    <message>
        <source>Your hand is full. Take one back to make room.</source>
        <translation>Tienes la mano llena. Retira una para hacer sitio.</translation>
    </message>
    <message>
        <source>How we play</source>
        <translation>Así jugamos</translation>
    </message>
    <message>
        <source>Mix the decks</source>
        <translation>Combina los mazos</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message numerus="yes">
        <source>%n picked for {most} seats. The others keep their places.</source>
        <extracomment>English singular: %n picked for {most} seats. The others keep their places.</extracomment>
        <translation>
            <numerusform>%n persona para {most} sitios. El resto sigue en la mesa.</numerusform>
            <numerusform>%n personas para {most} sitios. El resto sigue en la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>How well should this bot play?</source>
        <translation>¿Qué nivel tendrá este bot?</translation>
    </message>
    <message>
        <source>Striking out a name puts a number in its place.
Whoever is removed can knock again.</source>
        <translation>Un nombre tachado se cambia por un número.
Si quitas a alguien, puede volver a llamar.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Change who plays</source>
        <translation>Cambiar quién juega</translation>
    </message>
    <message>
        <source>Join their table instead</source>
        <translation>Pasarme a su mesa</translation>
    </message>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Añadir a alguien en este portátil</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas caseras</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Colar una pregunta</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Barajando…</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Victorias de hoy: {wins}</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Click for more.</source>
        <translation>Arrástralo o usa las flechas. Haz clic para ver más.</translation>
    </message>
</context>
<context>
    <name>LocalPlayersCard</name>
    <message>
        <source>Who plays on this laptop?</source>
        <translation>¿Quién juega en este portátil?</translation>
    </message>
    <message>
        <source>You pass it round, and each of you sees only your own secrets.</source>
        <translation>Va de mano en mano, y cada cual ve solo sus secretos.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Toc, toc…</translation>
    </message>
    <message>
        <source>Take {name} off</source>
        <translation>Quitar a {name}</translation>
    </message>
    <message>
        <source>Played here before</source>
        <translation>Ya jugaron aquí</translation>
    </message>
    <message>
        <source>Add {name} again</source>
        <translation>Añadir otra vez a {name}</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Red heart</source>
        <translation>Corazón rojo</translation>
    </message>
    <message>
        <source>Blue fish</source>
        <translation>Pez azul</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Estrella amarilla</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Hoja verde</translation>
    </message>
    <message>
        <source>Purple moon</source>
        <translation>Luna morada</translation>
    </message>
    <message>
        <source>Orange cat</source>
        <translation>Gato naranja</translation>
    </message>
    <message>
        <source>Turquoise bolt</source>
        <translation>Rayo turquesa</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Flor rosa</translation>
    </message>
    <message>
        <source>White ghost</source>
        <translation>Fantasma blanco</translation>
    </message>
    <message>
        <source>Lime note</source>
        <translation>Nota verde lima</translation>
    </message>
    <message>
        <source>Indigo rocket</source>
        <translation>Cohete índigo</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Hongo marrón</translation>
    </message>
    <message>
        <source>Magenta gem</source>
        <translation>Gema magenta</translation>
    </message>
    <message>
        <source>Ice-blue cloud</source>
        <translation>Nube celeste</translation>
    </message>
    <message>
        <source>Mint tree</source>
        <translation>Árbol verde menta</translation>
    </message>
    <message>
        <source>Peach paw</source>
        <translation>Huella salmón</translation>
    </message>
    <message>
        <source>Grey boat</source>
        <translation>Barco gris</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Su nivel</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Tachar el nombre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>MoveControls</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Put this name in the blank</source>
        <translation>Poner este nombre en el hueco</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The deck’s name</source>
        <translation>Nombre del mazo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Call it that</source>
        <translation>Llamarlo así</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Choose your colour</source>
        <translation>Elige tu color</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Pick your piece</source>
        <translation>Elige tu pieza</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This laptop has no voice for {language}. Add one in the system’s settings.</source>
        <translation>Este portátil no tiene voz para {language}. Añade una en los ajustes del sistema.</translation>
    </message>
    <message>
        <source>The narrator is on.</source>
        <translation>La narración está activada.</translation>
    </message>
</context>
<context>
    <name>NearbyPanel</name>
    <message>
        <source>Tables nearby</source>
        <translation>Mesas cercanas</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Por dirección</translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation>Dirección de la mesa</translation>
    </message>
    <message>
        <source>Address on the host’s screen</source>
        <translation>Dirección que ve el anfitrión</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>¿Por qué no veo la mesa?</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>It runs a newer WhatGUI. Update this laptop to join.</source>
        <translation>Usa un WhatGUI más nuevo. Actualiza el tuyo para unirte.</translation>
    </message>
    <message>
        <source>It runs an older WhatGUI. Its host must update.</source>
        <translation>Usa un WhatGUI más antiguo. Su anfitrión debe actualizarlo.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Found, but cannot connect</source>
        <translation>Aparece, pero no conecta</translation>
    </message>
    <message>
        <source>Going back to your seat…</source>
        <translation>Volviendo a tu sitio…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Knocking… The host will let you in.</source>
        <translation>Toc, toc… El anfitrión te abrirá.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Llena</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>Ya casi</translation>
    </message>
    <message>
        <source>Your knock shows on the host’s screen.</source>
        <translation>El anfitrión ve que llamas a la puerta.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Acerca una silla</translation>
    </message>
    <message>
        <source>Join to play, or just watch.</source>
        <translation>Únete para jugar, o solo mira.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Sin red</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet. You can practise with bots meanwhile.</source>
        <translation>Conéctate al mismo wifi que el resto. No hace falta internet. Mientras tanto, practica con bots.</translation>
    </message>
    <message>
        <source>This Wi-Fi will not do</source>
        <translation>Este wifi no sirve</translation>
    </message>
    <message>
        <source>Ask for the address</source>
        <translation>Pide la dirección</translation>
    </message>
    <message>
        <source>This laptop may not use the network</source>
        <translation>Este portátil no puede usar la red</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Aún no hay mesa</translation>
    </message>
    <message>
        <source>Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall can hide a table. The address on the host’s screen may still work.</source>
        <translation>¿Alguien abrió una mesa en este mismo wifi? Una red de invitados, una VPN o un firewall pueden ocultarla. Quizá funcione la dirección que ve el anfitrión.</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>Buscando mesas…</translation>
    </message>
    <message>
        <source>When a friend on this Wi-Fi hosts, their table appears here.</source>
        <translation>Cuando alguien abra una mesa en este wifi, aparecerá aquí.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Llamando…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Ninguna mesa responde en {address}. Compárala con la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>The table answers, but the host’s firewall keeps this laptop out.</source>
        <translation>La mesa responde, pero el firewall del anfitrión no deja entrar a este portátil.</translation>
    </message>
    <message>
        <source>On the host’s laptop:</source>
        <translation>En el portátil del anfitrión:</translation>
    </message>
    <message>
        <source>If theirs is another system, “Check the network” in their menu has the steps.</source>
        <translation>Si usa otro sistema, «Revisar la red», en su menú, tiene los pasos.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>Lost touch with the table. Reconnecting…</source>
        <translation>Sin contacto con la mesa. Reconectando…</translation>
    </message>
    <message>
        <source>The host’s laptop is silent</source>
        <translation>El portátil del anfitrión no responde</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Escribir dirección</translation>
    </message>
    <message>
        <source>Carry on from this laptop</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Wait, and you go back to your seat when it returns. If it is gone for good, one player carries on and the rest follow. This round then starts again.</source>
        <translation>Si esperas, volverás a tu sitio cuando regrese. Si no vuelve, alguien toma el relevo y el resto le sigue. Esta ronda empieza entonces de nuevo.</translation>
    </message>
    <message>
        <source>Moving to {name}’s laptop: {here} of {needed} so far</source>
        <translation>Pasando al portátil de {name}: van {here} de {needed}</translation>
    </message>
    <message>
        <source>Gathering the players: {here} of {needed} so far</source>
        <translation>Reuniendo a la gente: van {here} de {needed}</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Seguir sin el resto</translation>
    </message>
    <message>
        <source>Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. If not, its firewall may be in the way, and another player can try.</source>
        <translation>No ha llegado nadie. Si su partida sigue, revisa el wifi de este portátil. Si no, quizá estorbe su firewall, y puede probar otra persona.</translation>
    </message>
    <message>
        <source>Anybody who is left behind can type this address: {address}</source>
        <translation>Quien se quede atrás puede escribir esta dirección: {address}</translation>
    </message>
    <message>
        <source>{name} asks to watch</source>
        <translation>{name} quiere mirar</translation>
    </message>
    <message>
        <source>{name} asks to play</source>
        <translation>{name} quiere jugar</translation>
    </message>
    <message>
        <source>{name} asks for their seat back</source>
        <translation>{name} pide recuperar su sitio</translation>
    </message>
    <message>
        <source>Check that it is really them: this phone will get that seat and its secrets.</source>
        <translation>Comprueba que sea de verdad esa persona: este teléfono tendrá su sitio y sus secretos.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} está de vuelta</translation>
    </message>
    <message>
        <source>{name} has no seat yet</source>
        <translation>{name} aún no tiene sitio</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} se ha ido</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name} está ausente</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>The host has paused the game</source>
        <translation>El anfitrión ha pausado la partida</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>La partida está en pausa</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Ahora llevas tú la mesa.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>Ahora {name} lleva la mesa.</translation>
    </message>
    <message>
        <source>The game ends after this round.</source>
        <translation>La partida acaba tras esta ronda.</translation>
    </message>
    <message>
        <source>You play from the next round.</source>
        <translation>Juegas desde la próxima ronda.</translation>
    </message>
</context>
<context>
    <name>NumberDial</name>
    <message>
        <source>Hold to choose your number</source>
        <translation>Mantén para elegir tu número</translation>
    </message>
    <message>
        <source>Hold Space and press the arrow keys</source>
        <translation>Mantén Espacio y usa las flechas</translation>
    </message>
</context>
<context>
    <name>OwnerList</name>
    <message>
        <source>Owned up</source>
        <translation>Confesiones</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <translation>Elegir otro color</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Type your name, and pull up a chair.</source>
        <translation>Escribe tu nombre y acerca una silla.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirme</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>Playing already? Ask the host for your seat back.</source>
        <translation>¿Ya estabas jugando? Pide tu sitio al anfitrión.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Toc, toc…</translation>
    </message>
    <message>
        <source>The host will let you in. Your knock shows on their screen.</source>
        <translation>El anfitrión te abrirá. Tu llamada aparece en su pantalla.</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Únete a la mesa</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>The table is waiting for them</source>
        <translation>La mesa espera a esta persona</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Nombres y puntos</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again.</source>
        <translation>Tu sitio queda guardado. Si esto sigue, revisa el wifi o escanea otra vez el código.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Tu sitio está abierto en otra pestaña.</translation>
    </message>
    <message>
        <source>The host has given your seat to another phone.</source>
        <translation>El anfitrión le ha dado tu sitio a otro teléfono.</translation>
    </message>
    <message>
        <source>The host has switched phones off. Your seat is kept.</source>
        <translation>El anfitrión ha desactivado los teléfonos. Tu sitio queda guardado.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Keepsake</source>
        <translation>Recuerdo</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>El anfitrión elige qué viene ahora.</translation>
    </message>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Esperando el reparto…</translation>
    </message>
    <message>
        <source>{game} cannot be played in a browser. Use a laptop, or wait for the next game.</source>
        <translation>{game} no se puede jugar en el navegador. Usa un portátil o espera a la próxima partida.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrión</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Estás mirando esta partida.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Dejar la mesa</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>PassRound</name>
    <message>
        <source>Who takes the laptop?</source>
        <translation>¿Quién toma el portátil?</translation>
    </message>
    <message>
        <source>Anybody here can take it, to look at their own secrets.</source>
        <translation>Cualquiera puede tomarlo para ver sus propios secretos.</translation>
    </message>
    <message>
        <source>Their move</source>
        <translation>Le toca</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>Choose only yourself.</source>
        <translation>Elige solo tu nombre.</translation>
    </message>
    <message>
        <source>Whose question is it?</source>
        <translation>¿De quién es la pregunta?</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>El resto, a mirar a otro lado.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation>Pasa el portátil a {name}</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>El resto, a mirar a otro lado.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>The table is hidden, because this laptop is shared.</source>
        <translation>La mesa está oculta, porque este portátil es compartido.</translation>
    </message>
    <message>
        <source>Take the laptop</source>
        <translation>Tomar el portátil</translation>
    </message>
    <message>
        <source>{name}, your move. All may look.</source>
        <translation>{name}, te toca. El resto puede mirar.</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Después va {name}</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Pasarlo</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} tiene el portátil</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Dejarlo</translation>
    </message>
</context>
<context>
    <name>PeekControls</name>
    <message>
        <source>Hold to peek (P)</source>
        <translation>Mantén para ver (P)</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Has left</source>
        <translation>Se ha ido</translation>
    </message>
    <message>
        <source>Joins next round</source>
        <translation>Entra en la próxima ronda</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Bot plays one move</source>
        <translation>Bot por una jugada</translation>
    </message>
    <message>
        <source>Bot plays on</source>
        <translation>Que siga un bot</translation>
    </message>
    <message>
        <source>Bot plays until back</source>
        <translation>Bot hasta que vuelva</translation>
    </message>
    <message>
        <source>Seat next round</source>
        <translation>En la próxima ronda</translation>
    </message>
    <message>
        <source>Replace a bot</source>
        <translation>Sustituir a un bot</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>Who is here</source>
        <translation>Quién está</translation>
    </message>
    <message>
        <source>Pick somebody to seat, stand in for or remove.</source>
        <translation>Elige a alguien para darle sitio, ponerle un bot o echarle.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Tachar el nombre</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Quitar de la mesa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>{name} takes its seat and its score.</source>
        <translation>{name} se queda con su sitio y sus puntos.</translation>
    </message>
    <message>
        <source>Which bot?</source>
        <translation>¿Qué bot?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} will have to knock to come back.</source>
        <translation>{name} tendrá que llamar a la puerta para volver.</translation>
    </message>
    <message>
        <source>Remove from the table?</source>
        <translation>¿Quitar de la mesa?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Play on a phone</source>
        <translation>Jugar con el teléfono</translation>
    </message>
    <message>
        <source>Let phones and browsers join</source>
        <translation>Admitir teléfonos y navegadores</translation>
    </message>
    <message>
        <source>A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its secrets, or take it. Laptops with WhatGUI stay sealed.</source>
        <translation>Un sitio en el navegador no va cifrado: quien espíe esta red wifi podría leer sus secretos o quedárselo. Los portátiles con WhatGUI siguen protegidos.</translation>
    </message>
    <message>
        <source>Phones are switched off.</source>
        <translation>Los teléfonos están desactivados.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for phones.</source>
        <translation>Este portátil no pudo abrir un puerto para los teléfonos.</translation>
    </message>
    <message>
        <source>No Wi-Fi. On this laptop only:</source>
        <translation>No hay wifi. Solo en este portátil:</translation>
    </message>
    <message>
        <source>Scan the code, or type:</source>
        <translation>Escanea el código o escribe:</translation>
    </message>
    <message>
        <source>The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off.</source>
        <translation>El teléfono debe estar en esta red wifi. Si no carga nada, apaga sus datos móviles.</translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation>Código QR para unirse con el teléfono</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>A question card, face down</source>
        <translation>Una carta de preguntas, boca abajo</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation>Añadir al mazo</translation>
    </message>
    <message>
        <source>It’s in the deck. Got another?</source>
        <translation>Ya está en el mazo. ¿Otra?</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Laugh</source>
        <translation>Risa</translation>
    </message>
    <message>
        <source>Groan</source>
        <translation>Quejido</translation>
    </message>
    <message>
        <source>Applause</source>
        <translation>Aplauso</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The game went on in two places</source>
        <translation>La partida siguió en dos lugares</translation>
    </message>
    <message>
        <source>{name} is choosing which one goes on.</source>
        <translation>{name} está eligiendo cuál sigue.</translation>
    </message>
    <message>
        <source>The host is choosing which one goes on.</source>
        <translation>El anfitrión está eligiendo cuál sigue.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Seguir con esta</translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation>Usar la otra</translation>
    </message>
    <message>
        <source>Talk it over, and pick one. The other is set aside.</source>
        <translation>Háblalo con el resto y elige una. La otra se aparta.</translation>
    </message>
    <message>
        <source>The game goes on from another copy</source>
        <translation>La partida sigue desde otra copia</translation>
    </message>
    <message>
        <source>The table was split for a while. What was played on this side since then has been set aside, so the round and the scores may have changed.</source>
        <translation>La mesa estuvo dividida un rato. Lo jugado en este lado desde entonces se ha apartado, así que la ronda y los puntos pueden haber cambiado.</translation>
    </message>
    <message>
        <source>Handing the table to {name}…</source>
        <translation>Pasando la mesa a {name}…</translation>
    </message>
    <message>
        <source>The table is still here</source>
        <translation>La mesa sigue aquí</translation>
    </message>
    <message>
        <source>Two laptops, one player</source>
        <translation>Dos portátiles, una persona</translation>
    </message>
    <message>
        <source>Play as a new player</source>
        <translation>Jugar como otra persona</translation>
    </message>
    <message>
        <source>On this laptop it is over.</source>
        <translation>En este portátil ya terminó.</translation>
    </message>
    <message>
        <source>On this laptop it is round {round}.</source>
        <translation>En este portátil va por la ronda {round}.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is over.</source>
        <translation>En el portátil de {name} ya terminó.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is round {round}.</source>
        <translation>En el portátil de {name} va por la ronda {round}.</translation>
    </message>
    <message>
        <source>On the other laptop it is over.</source>
        <translation>En el otro portátil ya terminó.</translation>
    </message>
    <message>
        <source>On the other laptop it is round {round}.</source>
        <translation>En el otro portátil va por la ronda {round}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That is not an action of this game: {problem}.</source>
        <comment>malformed</comment>
        <translation>Esa no es una acción de este juego: {problem}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <comment>not_your_turn</comment>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>That cannot be done at this point in the round.</source>
        <comment>wrong_phase</comment>
        <translation>No se puede hacer eso en este momento de la ronda.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>game_over</comment>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Nobody is sitting in that seat.</source>
        <comment>no_such_seat</comment>
        <translation>No hay nadie en ese sitio.</translation>
    </message>
    <message>
        <source>Choose somebody other than yourself.</source>
        <comment>not_yourself</comment>
        <translation>Elige a alguien que no seas tú.</translation>
    </message>
    <message>
        <source>That option will not do: {problem}.</source>
        <comment>bad_option</comment>
        <translation>Esa opción no sirve: {problem}.</translation>
    </message>
    <message>
        <source>This game needs {fewest} to {most} players.</source>
        <comment>player_count</comment>
        <translation>Este juego necesita de {fewest} a {most} personas.</translation>
    </message>
    <message>
        <source>The table could not read that message.</source>
        <comment>unreadable</comment>
        <translation>La mesa no pudo leer ese mensaje.</translation>
    </message>
    <message>
        <source>That is too long to send.</source>
        <comment>too_big</comment>
        <translation>Es demasiado largo para enviarlo.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment, and try again.</source>
        <comment>too_fast</comment>
        <translation>Demasiado de golpe. Espera un momento y prueba otra vez.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <comment>too_late</comment>
        <translation>La partida ya ha avanzado.</translation>
    </message>
    <message>
        <source>Something went wrong at the table, and nothing has changed. Try again.</source>
        <comment>bug</comment>
        <translation>Algo falló en la mesa, y no ha cambiado nada. Prueba otra vez.</translation>
    </message>
    <message>
        <source>This laptop has lost touch with the table. Wait until it is back.</source>
        <comment>link_lost</comment>
        <translation>Este portátil perdió el contacto con la mesa. Espera a que vuelva.</translation>
    </message>
    <message>
        <source>No game is being played just now.</source>
        <comment>no_game</comment>
        <translation>Ahora no hay ninguna partida.</translation>
    </message>
    <message>
        <source>A game is being played. Finish it first.</source>
        <comment>game_running</comment>
        <translation>Hay una partida en marcha. Termínala primero.</translation>
    </message>
    <message>
        <source>This table does not have that game.</source>
        <comment>no_such_game</comment>
        <translation>Esta mesa no tiene ese juego.</translation>
    </message>
    <message>
        <source>The host has chosen a game that needs a newer WhatGUI on this laptop.</source>
        <comment>update_to_play</comment>
        <translation>El juego que eligió el anfitrión necesita un WhatGUI más nuevo en este portátil.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <comment>paused</comment>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <comment>watching</comment>
        <translation>Estás mirando esta partida.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <comment>host_only</comment>
        <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
        <source>The host cannot do that to their own seat.</source>
        <comment>not_the_host</comment>
        <translation>El anfitrión no puede hacer eso con su propio sitio.</translation>
    </message>
    <message>
        <source>They are no longer here.</source>
        <comment>no_such_player</comment>
        <translation>Esa persona ya no está.</translation>
    </message>
    <message>
        <source>They are not knocking. Invite them instead.</source>
        <comment>not_knocking</comment>
        <translation>Esa persona no está llamando. Invítala.</translation>
    </message>
    <message>
        <source>{name} is here, and can play for themselves.</source>
        <comment>not_away</comment>
        <translation>{name} está aquí y puede jugar por su cuenta.</translation>
    </message>
    <message>
        <source>The table is not waiting for {name}.</source>
        <comment>not_awaited</comment>
        <translation>La mesa no está esperando a {name}.</translation>
    </message>
    <message>
        <source>In this game, a latecomer can only take a bot&apos;s place.</source>
        <comment>cannot_seat</comment>
        <translation>En este juego, quien llega tarde solo puede sustituir a un bot.</translation>
    </message>
    <message>
        <source>Type a name first, so that your friends know who you are.</source>
        <comment>empty_name</comment>
        <translation>Escribe antes un nombre, para que sepan quién eres.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>name_too_long</comment>
        <translation>Ese nombre es muy largo: {limit} caracteres como máximo.</translation>
    </message>
    <message>
        <source>This table is full. You can still watch.</source>
        <comment>table_full</comment>
        <translation>Esta mesa está llena. Aun así, puedes mirar.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <comment>no_seat_left</comment>
        <translation>Todos los sitios están ocupados.</translation>
    </message>
    <message>
        <source>This laptop has a seat in that game, so it cannot watch. Join instead.</source>
        <comment>has_a_seat</comment>
        <translation>Este portátil tiene sitio en esa partida, así que no puede mirar. Únete.</translation>
    </message>
    <message>
        <source>This laptop cannot carry that game on. Let another player try.</source>
        <comment>cannot_carry_on</comment>
        <translation>Este portátil no puede continuar esa partida. Que pruebe otra persona.</translation>
    </message>
    <message>
        <source>This table has all the watchers that it can take.</source>
        <comment>too_many_watchers</comment>
        <translation>En esta mesa no cabe más público.</translation>
    </message>
    <message>
        <source>Too many laptops are at this table&apos;s door. Try again in a moment.</source>
        <comment>crowded</comment>
        <translation>Hay demasiados portátiles en la puerta. Prueba otra vez en un momento.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <comment>turned_away</comment>
        <translation>El anfitrión no te dejó entrar.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <comment>not_seated</comment>
        <translation>Ya no tienes sitio en esta mesa.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <comment>table_closed</comment>
        <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
        <source>The game has been carried on from a player&apos;s laptop.</source>
        <comment>table_moved</comment>
        <translation>La partida ha seguido desde otro portátil.</translation>
    </message>
    <message>
        <source>No more questions can be slipped into this game.</source>
        <comment>too_many_questions</comment>
        <translation>No se pueden colar más preguntas en esta partida.</translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <comment>blank_question</comment>
        <translation>Escribe antes una pregunta.</translation>
    </message>
    <message>
        <source>The host is still there, so there is nothing to take over.</source>
        <comment>host_is_here</comment>
        <translation>El anfitrión sigue ahí, así que no hace falta relevo.</translation>
    </message>
    <message>
        <source>This laptop is at a table already. Leave that one first.</source>
        <comment>already_seated</comment>
        <translation>Este portátil ya está en una mesa. Sal de ella primero.</translation>
    </message>
    <message>
        <source>{name}’s laptop did not take the table, so you are still the host.</source>
        <comment>hand_over_failed</comment>
        <translation>El portátil de {name} no tomó la mesa, así que la sigues llevando tú.</translation>
    </message>
    <message>
        <source>Another laptop here has a copy of this profile. Each player needs their own.</source>
        <comment>identity_in_use</comment>
        <translation>Otro portátil de aquí tiene una copia de este perfil. Cada persona necesita el suyo.</translation>
    </message>
    <message>
        <source>{name} is already playing on this laptop.</source>
        <comment>already_on_this_laptop</comment>
        <translation>{name} ya juega en este portátil.</translation>
    </message>
    <message>
        <source>This laptop cannot take another player.</source>
        <comment>no_room_on_this_laptop</comment>
        <translation>En este portátil no cabe nadie más.</translation>
    </message>
    <message>
        <source>There is only one copy of this table, so there is nothing to choose.</source>
        <comment>no_conflict</comment>
        <translation>Solo hay una copia de esta mesa, así que no hay nada que elegir.</translation>
    </message>
    <message>
        <source>There is no unfinished game on this laptop.</source>
        <comment>nothing_to_resume</comment>
        <translation>No hay ninguna partida sin terminar en este portátil.</translation>
    </message>
    <message>
        <source>This laptop is not on a network. Join the Wi-Fi, and try again.</source>
        <comment>no_network</comment>
        <translation>Este portátil no está en ninguna red. Conéctate al wifi y prueba otra vez.</translation>
    </message>
    <message>
        <source>This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi.</source>
        <comment>ipv6_only</comment>
        <translation>Esta red solo tiene IPv6, y WhatGUI necesita IPv4. Prueba otro wifi.</translation>
    </message>
    <message>
        <source>This network does not let laptops search for tables. Type the host&apos;s address.</source>
        <comment>no_broadcast</comment>
        <translation>Esta red no deja buscar mesas. Escribe la dirección del anfitrión.</translation>
    </message>
    <message>
        <source>That is not an address. Copy the numbers that the host&apos;s screen shows.</source>
        <comment>bad_address</comment>
        <translation>Eso no es una dirección. Copia los números de la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for the table.</source>
        <comment>cannot_listen</comment>
        <translation>Este portátil no pudo abrir un puerto para la mesa.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk may be full or read-only. Play goes on.</source>
        <comment>save_failed</comment>
        <translation>No se puede guardar: quizá el disco esté lleno o sea de solo lectura. La partida sigue.</translation>
    </message>
    <message>
        <source>The saved game cannot be opened just now. It has been left as it is.</source>
        <comment>save_unreadable</comment>
        <translation>La partida guardada no se puede abrir ahora. Queda como estaba.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It has been kept aside as {file}.</source>
        <comment>save_damaged</comment>
        <translation>Una partida guardada estaba dañada. Se apartó como {file}.</translation>
    </message>
    <message>
        <source>The saved game is from a newer WhatGUI, and is left as it is. Update to go on.</source>
        <comment>save_newer</comment>
        <translation>La partida guardada es de un WhatGUI más nuevo y queda como está. Actualiza para seguir.</translation>
    </message>
    <message>
        <source>The settings were damaged. They have been kept aside as {file}.</source>
        <comment>settings_damaged</comment>
        <translation>Los ajustes estaban dañados. Se apartaron como {file}.</translation>
    </message>
    <message>
        <source>The settings are from a newer WhatGUI, so changes here will not be kept.</source>
        <comment>settings_newer</comment>
        <translation>Los ajustes son de un WhatGUI más nuevo, así que no se guardarán los cambios.</translation>
    </message>
    <message>
        <source>This round&apos;s question is of category {category}.</source>
        <comment>wrong_category</comment>
        <translation>La pregunta de esta ronda es de la categoría {category}.</translation>
    </message>
    <message>
        <source>Choose category 1, 2 or 3.</source>
        <comment>needs_category</comment>
        <translation>Elige la categoría 1, 2 o 3.</translation>
    </message>
    <message>
        <source>This question needs a name for its blank.</source>
        <comment>needs_name</comment>
        <translation>Esta pregunta necesita un nombre para su hueco.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>long_name</comment>
        <translation>Ese nombre es muy largo: {limit} caracteres como máximo.</translation>
    </message>
    <message>
        <source>You have swapped {limit} cards this round. Ask from this one.</source>
        <comment>no_more_swaps</comment>
        <translation>Ya cambiaste {limit} cartas en esta ronda. Pregunta con esta.</translation>
    </message>
    <message>
        <source>Write something first.</source>
        <comment>blank_response</comment>
        <translation>Escribe algo primero.</translation>
    </message>
    <message>
        <source>That is too long for the line: {limit} characters at most.</source>
        <comment>long_response</comment>
        <translation>No cabe en la línea: {limit} caracteres como máximo.</translation>
    </message>
    <message>
        <source>No such response has been read out.</source>
        <comment>no_such_response</comment>
        <translation>No se ha leído esa respuesta.</translation>
    </message>
    <message>
        <source>A response that was written twice, or struck out, cannot be picked.</source>
        <comment>unpickable</comment>
        <translation>No se puede elegir una respuesta repetida o tachada.</translation>
    </message>
    <message>
        <source>{name} has been taken out of this game.</source>
        <comment>taken_out</comment>
        <translation>{name} ya no está en esta partida.</translation>
    </message>
    <message>
        <source>{name} is in this game already.</source>
        <comment>not_taken_out</comment>
        <translation>{name} ya está en esta partida.</translation>
    </message>
    <message>
        <source>The game cannot go on with fewer than {fewest} players.</source>
        <comment>too_few_left</comment>
        <translation>La partida no puede seguir con menos de {fewest} personas.</translation>
    </message>
    <message>
        <source>The chosen decks have no question of category {category}.</source>
        <comment>no_questions</comment>
        <translation>Los mazos elegidos no tienen preguntas de la categoría {category}.</translation>
    </message>
    <message>
        <source>{count} questions were slipped in, so play at least {count} rounds.</source>
        <comment>too_few_rounds</comment>
        <translation>Se colaron {count} preguntas, así que hacen falta al menos {count} rondas.</translation>
    </message>
    <message>
        <source>You have shaken your cup already.</source>
        <comment>already_shaken</comment>
        <translation>Ya agitaste tu vaso.</translation>
    </message>
    <message>
        <source>This card is not played on anybody.</source>
        <comment>needs_no_seat</comment>
        <translation>Esta carta no se juega sobre nadie.</translation>
    </message>
    <message>
        <source>This card needs one cup.</source>
        <comment>needs_one_seat</comment>
        <translation>Esta carta necesita un vaso.</translation>
    </message>
    <message>
        <source>This card needs two different cups.</source>
        <comment>needs_two_seats</comment>
        <translation>Esta carta necesita dos vasos distintos.</translation>
    </message>
    <message>
        <source>Choose a number from 1 to 12.</source>
        <comment>needs_value</comment>
        <translation>Elige un número del 1 al 12.</translation>
    </message>
    <message>
        <source>This card takes no number.</source>
        <comment>needs_no_value</comment>
        <translation>Esta carta no lleva número.</translation>
    </message>
    <message>
        <source>That number costs a chip, and you have none. 4 to 9 are free.</source>
        <comment>no_chip</comment>
        <translation>Ese número cuesta una ficha, y no tienes. Del 4 al 9 son gratis.</translation>
    </message>
</context>
<context>
    <name>ResponseField</name>
    <message>
        <source>The line is full.</source>
        <translation>La línea está llena.</translation>
    </message>
</context>
<context>
    <name>ResponsesPanel</name>
    <message>
        <source>Strike out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Strike it out?</source>
        <translation>¿Tacharla?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Tacharla</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Finish this game first. Then drop the questions here again.</source>
        <translation>Termina antes esta partida. Luego suelta aquí las preguntas otra vez.</translation>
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
        <translation>Así jugamos</translation>
    </message>
    <message>
        <source>Slipped in by players: {count}</source>
        <translation>Preguntas coladas: {count}</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score pad</source>
        <translation>Marcador</translation>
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
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Bot stands in</source>
        <translation>Juega un bot</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Puntos: {score}</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Le toca</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ya está</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganó</translation>
    </message>
</context>
<context>
    <name>SeatRing</name>
    <message>
        <source>Add a bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Sitio libre</translation>
    </message>
    <message>
        <source>Now on the left of {name}</source>
        <translation>Ahora a la izquierda de {name}</translation>
    </message>
</context>
<context>
    <name>SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>SlipInDialog</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: less</source>
        <translation>{name}: menos</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}: más</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Leave full screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Players on this laptop</source>
        <translation>Quién juega en este portátil</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>Revisar la red</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Dejar la mesa</translation>
    </message>
    <message>
        <source>This table’s address: {address}</source>
        <translation>Dirección de esta mesa: {address}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>End after this round</source>
        <translation>Acabar tras esta ronda</translation>
    </message>
    <message>
        <source>Players and watchers</source>
        <translation>Participantes y público</translation>
    </message>
    <message>
        <source>Close the big screen</source>
        <translation>Cerrar la pantalla grande</translation>
    </message>
    <message>
        <source>Open the big screen</source>
        <translation>Abrir la pantalla grande</translation>
    </message>
    <message>
        <source>Whoever leads when this round is over wins.</source>
        <translation>Gana quien vaya en cabeza al acabar esta ronda.</translation>
    </message>
    <message>
        <source>End after this round?</source>
        <translation>¿Acabar tras esta ronda?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make it the last</source>
        <translation>Que sea la última</translation>
    </message>
</context>
<context>
    <name>TableNarrator</name>
    <message>
        <source>The narrator reads to the table only from the host’s or a watcher’s laptop.</source>
        <translation>Solo narra para la mesa el portátil del anfitrión o de alguien del público.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Pasar el portátil</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Discards</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Aquí se anota cada turno.</translation>
    </message>
    <message>
        <source>This round’s turns</source>
        <translation>Turnos de esta ronda</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Checked on this laptop: the dice were fair.</source>
        <translation>Comprobado en este portátil: los dados no estaban trucados.</translation>
    </message>
    <message>
        <source>Did not match: the host’s shuffle is not the one it promised at the start.</source>
        <translation>No cuadra: el anfitrión no barajó como prometió al principio.</translation>
    </message>
    <message>
        <source>Did not match: this laptop’s share of the shuffle was left out.</source>
        <translation>No cuadra: al barajar se omitió la parte de este portátil.</translation>
    </message>
    <message>
        <source>Did not match: something was added to the shuffle after the host’s promise.</source>
        <translation>No cuadra: al barajar se añadió algo tras la promesa del anfitrión.</translation>
    </message>
    <message>
        <source>Did not match: the seats were changed after the shuffle.</source>
        <translation>No cuadra: los sitios cambiaron después de barajar.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record has a move that the rules do not allow.</source>
        <translation>No cuadra: el registro del anfitrión tiene una jugada prohibida.</translation>
    </message>
    <message>
        <source>Did not match: a die or a card that you saw is not what the shuffle gives.</source>
        <translation>No cuadra: viste un dado o una carta que no salen de ese reparto.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record differs from the moves that you made.</source>
        <translation>No cuadra: el registro del anfitrión difiere de tus jugadas.</translation>
    </message>
    <message>
        <source>Did not match: playing the game again gives another result.</source>
        <translation>No cuadra: al repetir la partida sale otro resultado.</translation>
    </message>
    <message>
        <source>Dice not checked: the game changed hosts, or was dealt from a fixed seed.</source>
        <translation>Dados sin comprobar: la partida cambió de anfitrión, o el azar estaba prefijado.</translation>
    </message>
    <message>
        <source>This laptop rolled the dice, so the checking is up to the others.</source>
        <translation>Este portátil tiró los dados, así que los comprueba el resto.</translation>
    </message>
    <message>
        <source>Dice not checked: this laptop was not there for the shuffle.</source>
        <translation>Dados sin comprobar: este portátil no estaba al barajar.</translation>
    </message>
    <message>
        <source>Dice not checked: the host restarted, and its record differs from yours.</source>
        <translation>Dados sin comprobar: el anfitrión reinició, y su registro difiere del tuyo.</translation>
    </message>
    <message>
        <source>Dice not checked: the host’s record of the game did not arrive.</source>
        <translation>Dados sin comprobar: no llegó el registro del anfitrión.</translation>
    </message>
</context>
<context>
    <name>VisitorRow</name>
    <message>
        <source>Turn away</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Wants to play</source>
        <translation>Quiere jugar</translation>
    </message>
    <message>
        <source>Wants to watch</source>
        <translation>Quiere mirar</translation>
    </message>
    <message>
        <source>Said no, thanks</source>
        <translation>Dijo que no</translation>
    </message>
    <message>
        <source>Invited…</source>
        <translation>Invitando…</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Cerca</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Nudged</source>
        <translation>Toque dado</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Dar un toque</translation>
    </message>
    <message numerus="yes">
        <source>Give %n seconds</source>
        <extracomment>English singular: Give %n second</extracomment>
        <translation>
            <numerusform>Dar %n segundo</numerusform>
            <numerusform>Dar %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>You nudged {names}</source>
        <translation>Diste un toque a {names}</translation>
    </message>
    <message>
        <source>The host has started the clock. Make your move!</source>
        <translation>El anfitrión ha puesto el reloj. ¡Juega ya!</translation>
    </message>
    <message>
        <source>{name} nudges you. It is your move!</source>
        <translation>{name} te da un toque. ¡Es tu turno!</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>English singular: %n player</extracomment>
        <translation>
            <numerusform>%n persona</numerusform>
            <numerusform>%n personas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WatcherRow</name>
    <message>
        <source>Seat</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>You · Watching</source>
        <translation>Tú · Mirando</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>What</name>
    <message>
        <source>Deal them back in</source>
        <translation>Que vuelva a jugar</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Seguir sin esa persona</translation>
    </message>
    <message>
        <source>From the table: {category}</source>
        <translation>De la mesa: {category}</translation>
    </message>
    <message>
        <source>Choose a question</source>
        <translation>Elige una pregunta</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Elige un nombre</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>Preguntar</translation>
    </message>
    <message numerus="yes">
        <source>Swap the card (%n left)</source>
        <extracomment>English singular: Swap the card (%n left)</extracomment>
        <translation>
            <numerusform>Otra carta (queda %n)</numerusform>
            <numerusform>Otra carta (quedan %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the blank</source>
        <translation>Un nombre para el hueco</translation>
    </message>
    <message>
        <source>…or type any other name</source>
        <translation>…o escribe otro nombre</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Ronda {round} de {rounds}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>El anfitrión ha pausado la partida.</translation>
    </message>
    <message>
        <source>Pencils down!</source>
        <translation>¡Lápices abajo!</translation>
    </message>
    <message>
        <source>That was the game.</source>
        <translation>Se acabó la partida.</translation>
    </message>
    <message>
        <source>You are back in from the next round.</source>
        <translation>Vuelves en la próxima ronda.</translation>
    </message>
    <message>
        <source>The game went on without you. The host can deal you back in.</source>
        <translation>La partida siguió sin ti. El anfitrión puede volver a meterte.</translation>
    </message>
    <message>
        <source>A bot wrote your response in this round. Peek to see it.</source>
        <translation>Un bot respondió por ti en esta ronda. Echa un vistazo.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Un bot jugó por ti. Ahora vuelves a mandar tú.</translation>
    </message>
    <message>
        <source>{name} is drawing a question</source>
        <translation>{name} está robando una pregunta</translation>
    </message>
    <message>
        <source>In a moment, everybody writes a response to it.</source>
        <translation>Enseguida, todo el mundo escribe una respuesta.</translation>
    </message>
    <message>
        <source>Reader&apos;s choice: pick a question</source>
        <translation>A elegir: escoge una pregunta</translation>
    </message>
    <message>
        <source>Choose the one that suits this table, then ask it.</source>
        <translation>Elige la que le vaya a esta mesa y hazla.</translation>
    </message>
    <message>
        <source>Your turn to ask</source>
        <translation>Te toca preguntar</translation>
    </message>
    <message>
        <source>Read it out loud. If it does not suit the company, swap it.</source>
        <translation>Léela en voz alta. Si no va con el grupo, cámbiala.</translation>
    </message>
    <message>
        <source>A player slipped this question in, so it sets the category.</source>
        <translation>Alguien coló esta pregunta, así que ella marca la categoría.</translation>
    </message>
    <message>
        <source>Once more! {name} draws a new question</source>
        <translation>¡Otra vez! {name} roba otra pregunta</translation>
    </message>
    <message>
        <source>Once more! Ask a new question</source>
        <translation>¡Otra vez! Haz otra pregunta</translation>
    </message>
    <message>
        <source>Every response was a twin or struck out, so none could be picked.</source>
        <translation>Todas las respuestas eran gemelas o se tacharon: no había qué elegir.</translation>
    </message>
    <message>
        <source>Write your response</source>
        <translation>Escribe tu respuesta</translation>
    </message>
    <message>
        <source>It need not be true. Try not to sound like yourself.</source>
        <translation>No tiene que ser verdad. Intenta que no suene a ti.</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still writing</source>
        <extracomment>English singular: %n player is still writing</extracomment>
        <translation>
            <numerusform>%n persona sigue escribiendo</numerusform>
            <numerusform>%n personas siguen escribiendo</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando a {names}</translation>
    </message>
    <message>
        <source>Everybody writes one response, in secret.</source>
        <translation>Cada cual escribe una respuesta en secreto.</translation>
    </message>
    <message>
        <source>Yours is in. You can change it until the last one is.</source>
        <translation>Entregada. Puedes cambiarla hasta que llegue la última.</translation>
    </message>
    <message>
        <source>{name} is reading the responses</source>
        <translation>{name} está leyendo las respuestas</translation>
    </message>
    <message>
        <source>Read it out loud</source>
        <translation>Léela en voz alta</translation>
    </message>
    <message>
        <source>{read} of {players}. Twins! They cannot be picked.</source>
        <translation>{read} de {players}. ¡Gemelas! No se pueden elegir.</translation>
    </message>
    <message>
        <source>{read} of {players}. Keep a straight face.</source>
        <translation>{read} de {players}. Aguanta la risa.</translation>
    </message>
    <message>
        <source>Pick your favourite</source>
        <translation>Elige tu favorita</translation>
    </message>
    <message>
        <source>It may be your own. The others will guess who wrote it.</source>
        <translation>Puede ser la tuya. El resto adivinará quién la escribió.</translation>
    </message>
    <message>
        <source>{name} is picking a favourite</source>
        <translation>{name} está eligiendo su favorita</translation>
    </message>
    <message>
        <source>Next, guess who wrote it.</source>
        <translation>Después, adivina quién la escribió.</translation>
    </message>
    <message>
        <source>Waiting for {name} to reveal the author.</source>
        <translation>Esperando a que {name} revele quién fue.</translation>
    </message>
    <message>
        <source>Keep them in suspense for as long as you like.</source>
        <translation>Alarga la intriga todo lo que quieras.</translation>
    </message>
    <message>
        <source>And it was written by…</source>
        <translation>Y la escribió…</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>¿Quién la escribió?</translation>
    </message>
    <message>
        <source>Choose a player. Whoever wrote it has to bluff.</source>
        <translation>Elige a alguien. Quien la escribió tiene que disimular.</translation>
    </message>
    <message>
        <source>A right guess scores 1. Fooling everybody scores up to 3.</source>
        <translation>Acertar da 1 punto. Engañar a toda la mesa, hasta 3.</translation>
    </message>
    <message>
        <source>{name} is guessing who wrote it</source>
        <translation>{name} está adivinando quién fue</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still guessing</source>
        <extracomment>English singular: %n player is still guessing</extracomment>
        <translation>
            <numerusform>%n persona sigue pensando</numerusform>
            <numerusform>%n personas siguen pensando</numerusform>
        </translation>
    </message>
    <message>
        <source>The guesses are shown when the last one is in.</source>
        <translation>Las acusaciones se muestran cuando llega la última.</translation>
    </message>
    <message>
        <source>Waiting for {name} to move on.</source>
        <translation>Esperando a que {name} continúe.</translation>
    </message>
    <message>
        <source>Move on when the table is ready.</source>
        <translation>Continúa cuando la mesa esté lista.</translation>
    </message>
    <message>
        <source>It was {author}!</source>
        <translation>¡Fue {author}!</translation>
    </message>
    <message>
        <source>You take turns to be the questioner. Ask this one, and everybody writes a response to it, you too.</source>
        <translation>Se pregunta por turnos. Haz esta pregunta y todo el mundo escribirá una respuesta, tú también.</translation>
    </message>
    <message>
        <source>Write anything: it is read out with no name. You score if it is picked as the favourite and nobody guesses that it is yours.</source>
        <translation>Escribe lo que sea: se lee sin tu nombre. Puntúas si sale favorita y nadie adivina que es tuya.</translation>
    </message>
    <message>
        <source>Read them all in the same voice, yours too, so that you give nobody away.</source>
        <translation>Léelas todas con la misma voz, la tuya también, para no delatar a nadie.</translation>
    </message>
    <message>
        <source>Click the one that you like best, even your own. The others then guess who wrote it.</source>
        <translation>Haz clic en la que más te guste, aunque sea la tuya. Luego el resto adivina quién la escribió.</translation>
    </message>
    <message>
        <source>Click whoever you think wrote it, even the questioner. If it is yours, accuse somebody else with a straight face.</source>
        <translation>Haz clic en quien creas que la escribió, aunque sea quien pregunta. Si es tuya, acusa a otra persona sin pestañear.</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right, the author scores up to 3. So write in somebody else’s voice.</source>
        <translation>Acertar da 1 punto. Si nadie acierta, quien la escribió gana hasta 3. Así que escribe como otra persona.</translation>
    </message>
    <message>
        <source>{guesser} says {name}</source>
        <translation>{guesser} acusa a {name}</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quién gana</translation>
    </message>
    <message>
        <source>Reveal the author</source>
        <translation>Revelar quién fue</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Elige a alguien</translation>
    </message>
    <message>
        <source>I say {name}</source>
        <translation>Acuso a {name}</translation>
    </message>
    <message>
        <source>Fooled the whole table!</source>
        <translation>¡Engañó a toda la mesa!</translation>
    </message>
    <message>
        <source>Only {name} knew</source>
        <translation>Solo {name} acertó</translation>
    </message>
    <message numerus="yes">
        <source>%n players knew</source>
        <extracomment>English singular: %n player knew</extracomment>
        <translation>
            <numerusform>Acertó %n persona</numerusform>
            <numerusform>Acertaron %n personas</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>¿Ideas?</translation>
    </message>
    <message>
        <source>Use something that you can see from your chair.</source>
        <translation>Usa algo que veas desde tu silla.</translation>
    </message>
    <message>
        <source>Blame an animal.</source>
        <translation>Échale la culpa a un animal.</translation>
    </message>
    <message>
        <source>Answer as the player on your left would.</source>
        <translation>Responde como la persona de tu izquierda.</translation>
    </message>
    <message>
        <source>Work in the last thing that you ate.</source>
        <translation>Mete lo último que comiste.</translation>
    </message>
    <message>
        <source>Give the dullest true answer that you can.</source>
        <translation>Da la respuesta verdadera más aburrida que puedas.</translation>
    </message>
    <message>
        <source>What would a five-year-old say?</source>
        <translation>¿Qué diría alguien de cinco años?</translation>
    </message>
    <message>
        <source>Take something ordinary, and have far too many of it.</source>
        <translation>Piensa en algo normal, pero en cantidades absurdas.</translation>
    </message>
    <message>
        <source>Bring a relative into it.</source>
        <translation>Mete a alguien de tu familia.</translation>
    </message>
    <message>
        <source>Borrow the title of a song or a film.</source>
        <translation>Usa el título de una canción o una película.</translation>
    </message>
    <message>
        <source>Think of the sensible answer, and write its opposite.</source>
        <translation>Piensa la respuesta sensata y escribe lo contrario.</translation>
    </message>
    <message>
        <source>Make it sound like an advert.</source>
        <translation>Haz que suene a anuncio.</translation>
    </message>
    <message>
        <source>Confess to something very small.</source>
        <translation>Confiesa algo muy pequeño.</translation>
    </message>
    <message>
        <source>Bring back something that got a laugh earlier.</source>
        <translation>Recupera algo que hizo gracia antes.</translation>
    </message>
    <message>
        <source>Answer as a villain would.</source>
        <translation>Responde como el malo de la película.</translation>
    </message>
    <message>
        <source>Use one word, and make it an odd one.</source>
        <translation>Usa una sola palabra, y que sea rara.</translation>
    </message>
    <message>
        <source>Add an exact number, a day or a smell.</source>
        <translation>Añade un número exacto, un día o un olor.</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Cara de póquer</translation>
    </message>
    <message>
        <source>Wrong guesses caused: {count}</source>
        <translation>Fallos provocados: {count}</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Mentalista</translation>
    </message>
    <message>
        <source>Right guesses: {count}</source>
        <translation>Aciertos: {count}</translation>
    </message>
    <message>
        <source>Teacher&apos;s pet</source>
        <translation>Éxito de público</translation>
    </message>
    <message>
        <source>Picked by somebody else: {count}</source>
        <translation>Respuestas que eligió otra persona: {count}</translation>
    </message>
    <message>
        <source>Usual suspect</source>
        <translation>Siempre bajo sospecha</translation>
    </message>
    <message>
        <source>Wrongly accused: {count}</source>
        <translation>Acusaciones injustas: {count}</translation>
    </message>
    <message>
        <source>Own biggest fan</source>
        <translation>Su mayor fan</translation>
    </message>
    <message>
        <source>Picked their own: {count}</source>
        <translation>Eligió la suya: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n me gusta</numerusform>
            <numerusform>%n me gusta</numerusform>
        </translation>
    </message>
    <message>
        <source>Liked</source>
        <translation>Te gusta</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Me gusta</translation>
    </message>
    <message>
        <source>Own up to yours</source>
        <translation>Confesar la tuya</translation>
    </message>
    <message>
        <source>Naming you would give somebody else away, so it waits until they own up too.</source>
        <translation>Tu nombre delataría a otra persona, así que espera a que ella también confiese.</translation>
    </message>
    <message>
        <source>{name} owns up to “{response}”</source>
        <translation>{name} confiesa: «{response}»</translation>
    </message>
    <message>
        <source>Twins!</source>
        <translation>¡Gemelas!</translation>
    </message>
    <message>
        <source>{name} picked: {response}</source>
        <translation>{name} eligió: {response}</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Tu hoja</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name} owns up</source>
        <translation>{name} confiesa</translation>
    </message>
    <message>
        <source>Who is owning up?</source>
        <translation>¿Quién confiesa?</translation>
    </message>
    <message>
        <source>Struck out by the host</source>
        <translation>Tachada por el anfitrión</translation>
    </message>
    <message numerus="yes">
        <source>Written by %n players, so it cannot be picked</source>
        <extracomment>English singular: Written by %n player, so it cannot be picked</extracomment>
        <translation>
            <numerusform>La escribió %n persona: no se puede elegir</numerusform>
            <numerusform>La escribieron %n personas: no se puede elegir</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a response</source>
        <translation>Elige una respuesta</translation>
    </message>
    <message>
        <source>Pick this one</source>
        <translation>Elegir esta</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>Era la última</translation>
    </message>
    <message>
        <source>Next response</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Hold for authors</source>
        <translation>Mantén: nombres</translation>
    </message>
    <message>
        <source>Hold for yours</source>
        <translation>Mantén: la tuya</translation>
    </message>
    <message>
        <source>A bot wrote this for you: “{response}”</source>
        <translation>Un bot escribió por ti: «{response}»</translation>
    </message>
    <message>
        <source>“{response}” goes off every screen, and cannot be brought back.</source>
        <translation>«{response}» desaparece de todas las pantallas, sin vuelta atrás.</translation>
    </message>
    <message>
        <source>Wrote it!</source>
        <translation>¡La escribió!</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>No juega</translation>
    </message>
    <message>
        <source>Said {name}</source>
        <translation>Dijo {name}</translation>
    </message>
    <message>
        <source>Questioner</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Round {round}: {points}</source>
        <translation>Ronda {round}: {points}</translation>
    </message>
    <message>
        <source>Write something daft. Guess who wrote what.</source>
        <translation>Escribe un disparate. Adivina de quién es cada uno.</translation>
    </message>
    <message>
        <source>First questioner</source>
        <translation>Quién empieza</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>English singular: %n point</extracomment>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Likes, owning up and the questioner’s reveal</source>
        <translation>Los me gusta, confesar y revelar con un clic</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Hide the authors from the questioner</source>
        <translation>Ocultar nombres a quien pregunta</translation>
    </message>
    <message>
        <source>Everybody guesses at once</source>
        <translation>Todo el mundo adivina a la vez</translation>
    </message>
    <message>
        <source>One of you asks</source>
        <translation>Alguien pregunta</translation>
    </message>
    <message>
        <source>The questioner draws a card and asks the round&apos;s question. In a round marked ? they choose any of the three. A blank takes any name: a friend&apos;s, or, among strangers, somebody famous.</source>
        <translation>Quien pregunta roba una carta y hace la pregunta de la ronda. Si la ronda lleva un ?, elige entre las tres. En un hueco cabe cualquier nombre: alguien del grupo o, entre desconocidos, una celebridad.</translation>
    </message>
    <message>
        <source>Everybody writes</source>
        <translation>Todo el mundo escribe</translation>
    </message>
    <message>
        <source>Write one response in secret, even if you asked. Your line covers itself when you pause; hold the peek button to see it. You can change it until the last one is in.</source>
        <translation>Escribe una respuesta en secreto, aunque preguntes tú. Tu línea se tapa cuando paras; mantén pulsado el botón para verla. Puedes cambiarla hasta que llegue la última.</translation>
    </message>
    <message>
        <source>A favourite is picked</source>
        <translation>Se elige una favorita</translation>
    </message>
    <message>
        <source>The questioner reads them all out, with no names, and picks one, which may be their own. Twins cannot be picked. If there are only twins, the round starts again. Like the ones that make you laugh: the best come back at the end.</source>
        <translation>Quien pregunta las lee todas, sin nombres, y elige una, que puede ser la suya. Las gemelas no valen. Si solo hay gemelas, la ronda vuelve a empezar. Dale me gusta a las que te hagan reír: las mejores vuelven al final.</translation>
    </message>
    <message>
        <source>In turn, everybody but the questioner names a suspect. The questioner can be named too. If it is yours, keep a straight face and accuse somebody else. Then the questioner reveals the author, and the rest may own up.</source>
        <translation>Por turnos, el resto acusa a alguien, incluso a quien pregunta. Si es tuya, pon cara de póquer y acusa a otra persona. Luego se revela quién fue, y el resto puede confesar la suya.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right the author scores 3, or 1 for picking their own. Then the next player asks. The highest score after the last round wins.</source>
        <translation>Acertar da 1 punto. Si nadie acierta, quien la escribió gana 3, o 1 si eligió la suya. Luego pregunta la siguiente persona. Gana quien tenga más puntos tras la última ronda.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Cómo ganar</translation>
    </message>
    <message>
        <source>Nobody checks the facts, or your manners. Borrow a friend&apos;s voice and let them take the blame. And trust the odd thing that you thought of first: it tends to get picked.</source>
        <translation>Nadie comprueba los hechos ni tus modales. Imita a alguien y deja que cargue con la culpa. Y confía en esa rareza que se te ocurrió primero: suele salir elegida.</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>The reading began before your change, so your earlier response counts.</source>
        <translation>La lectura empezó antes de tu cambio, así que cuenta tu respuesta anterior.</translation>
    </message>
    <message>
        <source>Your response</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Write here…</source>
        <translation>Escribe aquí…</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiarla</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>Blame the dog</source>
        <translation>Fue el perro</translation>
    </message>
    <message>
        <source>A suspicious goose</source>
        <translation>Un ganso sospechoso</translation>
    </message>
    <message>
        <source>What is hiding behind the fridge?</source>
        <translation>¿Qué se esconde detrás del sofá?</translation>
    </message>
    <message>
        <source>What does {name} practise in the mirror?</source>
        <translation>¿Qué ensaya {name} frente al espejo?</translation>
    </message>
    <message>
        <source>You wave back at somebody who was not waving at you. What do you do?</source>
        <translation>Devuelves un saludo que no era para ti. ¿Qué haces?</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Last year&apos;s soup</source>
        <translation>Sopa del año pasado</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Blub blub blub</source>
        <translation>Glu glu glu</translation>
    </message>
    <message>
        <source>More water, please</source>
        <translation>Más agua, por favor</translation>
    </message>
    <message>
        <source>I am clearly a fish</source>
        <translation>Está claro que soy un pez</translation>
    </message>
</context>
<context>
    <name>WhatScreen</name>
    <message>
        <source>Score pad</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Left unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>¡Gana {names}!</translation>
    </message>
    <message>
        <source>Everybody wins!</source>
        <translation>¡Gana todo el mundo!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message numerus="yes">
        <source>%n players share the win!</source>
        <extracomment>English singular: %n player wins!</extracomment>
        <translation>
            <numerusform>¡Gana %n persona!</numerusform>
            <numerusform>¡Ganan %n personas!</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganas tú!</translation>
    </message>
    <message>
        <source>Rounds that this laptop could not read: {count}</source>
        <translation>Rondas que este portátil no pudo leer: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>English singular: %n more</extracomment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>{place}.º</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n me gusta</numerusform>
            <numerusform>%n me gusta</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>A QDateTime format. Put words in single quotes.</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Your favourites</source>
        <translation>Las favoritas</translation>
    </message>
    <message>
        <source>The score after each round</source>
        <translation>Los puntos tras cada ronda</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>Save the keepsake</source>
        <translation>Guardar el recuerdo</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Volver a la sala</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>The responses that you liked best</source>
        <translation>Las respuestas que más gustaron</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Ver quién gana</translation>
    </message>
    <message>
        <source>Find it again under History.</source>
        <translation>Lo encontrarás en el historial.</translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation>Volver al podio</translation>
    </message>
    <message>
        <source>Open the keepsake</source>
        <translation>Abrir el recuerdo</translation>
    </message>
    <message>
        <source>The same again, or another game?</source>
        <translation>¿Otra igual, o cambiamos de juego?</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>El anfitrión elige qué viene ahora.</translation>
    </message>
</context>
<context>
    <name>WritePanel</name>
    <message>
        <source>Hide as I type</source>
        <translation>Ocultar al escribir</translation>
    </message>
    <message>
        <source>Turn the sheet over</source>
        <translation>Girar la hoja</translation>
    </message>
    <message>
        <source>Covered. Keep typing, or hold to peek.</source>
        <translation>Tapada. Sigue escribiendo, o mantén para ver.</translation>
    </message>
</context>
<context>
    <name>_AddressForm</name>
    <message>
        <source>The table’s address</source>
        <translation>Dirección de la mesa</translation>
    </message>
</context>
<context>
    <name>_BigScreenPage</name>
    <message>
        <source>The game is paused</source>
        <translation>La partida está en pausa</translation>
    </message>
</context>
<context>
    <name>_LessonPager</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
</context>
<context>
    <name>_NameAndList</name>
    <message>
        <source>The next player’s name</source>
        <translation>Nombre de la siguiente persona</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>¿Quién más juega?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>_QuestionForm</name>
    <message>
        <source>Type ___ where a name should go</source>
        <translation>Escribe ___ donde deba ir un nombre</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Take out the blank for a name, and it can go there.</source>
        <translation>Quita el hueco para el nombre y podrá ir ahí.</translation>
    </message>
</context>
<context>
    <name>_RemarkList</name>
    <message>
        <source>Skipped lines and notes</source>
        <translation>Líneas omitidas y notas</translation>
    </message>
</context>
<context>
    <name>_SettingsForm</name>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Play the whole table’s sounds here</source>
        <translation>Oír aquí los sonidos de toda la mesa</translation>
    </message>
    <message>
        <source>As host</source>
        <translation>Si es mi mesa</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>Narración</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>For the table</source>
        <translation>Para la mesa</translation>
    </message>
    <message>
        <source>My screen</source>
        <translation>Para mí</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Peek with one press, instead of holding</source>
        <translation>Ver con un toque, sin mantener</translation>
    </message>
    <message>
        <source>Reads out questions, responses, cards and results. Never a secret.</source>
        <translation>Lee preguntas, respuestas, cartas y resultados. Nunca un secreto.</translation>
    </message>
    <message>
        <source>Wear headphones: it reads your secrets too, when you peek.</source>
        <translation>Ponte auriculares: también lee tus secretos cuando los miras.</translation>
    </message>
    <message>
        <source>This laptop’s voice can read the game aloud.</source>
        <translation>La voz de este portátil puede narrar la partida.</translation>
    </message>
</context>
<context>
    <name>_SlipInForm</name>
    <message>
        <source>Hold to peek at question {number}</source>
        <translation>Mantén para ver la pregunta {number}</translation>
    </message>
</context>
</TS>
