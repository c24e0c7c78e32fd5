<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. Free software, under the MIT licence.

An unofficial fan project. It is not made or endorsed by the publishers of the boxed games. Its questions, pictures and sounds are its own.

It is built with Qt and other free libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About WhatGUI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddressCard</name>
    <message>
        <source>Where is the table now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The laptop that carries on shows its address in its banner, and in its menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlreadyOpen</name>
    <message>
        <source>Add a player on this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the open window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to it, or let a friend play on this laptop too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatGUI is already open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is running without a window, so there is none to show.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Your sheet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>WhatGUI: the big screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BigScreenLobby</name>
    <message>
        <source>Open WhatGUI and join {name}’s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can’t see it? Join by address: {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip tips</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CountdownRing</name>
    <message>
        <source>Seconds left: {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>HIGH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips} each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daylight Robbery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The biggest haul in one round: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pancake Chef</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most flips of the token: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pots missed by one: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right Die, Wrong Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most pots lost to the token alone: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake, then peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup, or hold Space. Then hold the cup, or P, to peek whenever you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIGH or LOW?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token says who will take the pot: the highest die, or the lowest. Every round starts on HIGH, and seldom stays there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow it, or flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, draw a card. Do what it says, or throw it away and flip the token. The others will draw their own conclusions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lids off!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, the best die takes the pot, and ties share it. Once somebody is broke, the richest player wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n chips</source>
        <extracomment>English singular: %n chip</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your thumb. Then hold it to peek, whenever you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake it with your thumb, or just tap it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round’s discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story of the {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was held in turn by {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {die} began in {holder}’s cup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {die} never left {holder}’s cup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} conjured up the {die}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shook the {die} into their own cup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shook the {die} into {holder}’s cup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave it away with {card}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} gave it away with {card}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took it from {other} with {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} took it from {other} with {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sent it to {winner} with {card}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You flipped to {side}, but would have won on {other}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flipped to {side}, but would have won on {other}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were one turn too late to flip to {other} and win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was one turn too late to flip to {other} and win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost you the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost {name} the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} you would have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} {name} would have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake, peek and bluff your way to the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who shuffles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot played for you, and set your die. Peek to see the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot played for you, and spied on a die. Peek to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek to see {name}’s die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: {effect}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {limit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pot: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip to {side}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See who won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set my die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} is free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} costs a chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 to 9 only: you have no chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grab your cup and shake it, or hold Space. The die under it has twelve sides, and the best die takes the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, follow the card. If not, flip it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First hold your cup, or hold P, to see your die. Cards can change it, so look often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, all the lids come off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s die shows {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Followed by {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown away by {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{gone} of {copies} gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that move cups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that shake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that cost chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threw away {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a new die. Peek to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New die! Peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is {low}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is from {low} to {high}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cup}: peek to see this die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switcheroo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right of Way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake-Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot or Cold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hocus Pocus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweetener</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at another player’s die, in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make any two cups change places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody passes their cup to the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody passes their cup to the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake any one cup again, even your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cup on the table is shaken again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All learn if another player has 1–4, 5–8 or 9–12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show another player’s die to the whole table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set your die: 4&#xa0;to&#xa0;9 is free, the rest cost a chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody adds a chip to the pot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lids off: the best die takes the pot!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next to move: {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shake your cup!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grab it and shake, or hold Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody shakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn: draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the card, or flip to {side}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} drew {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will they follow it, or flip to {side}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share the pot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take the pot!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} takes the pot!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {die} wins {chips} each on {side}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {die} wins {chips} on {side}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start the next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} starts the next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token shows HIGH: the highest die wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token shows LOW: the lowest die wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the dial and slide, or hold Space and press the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose die will you look at?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the second cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two cups to swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cup gets shaken?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose die will you ask about?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose die will everybody see?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cup, or use the arrow keys and Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} flipped to {side}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You saw {one}’s die: {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You set your die to {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} spied on {one}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} swapped cups with {one}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} swapped {one} and {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sent all cups left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} sent all cups right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shook their own cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shook {one}’s cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} shook every cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asked: {one} had {low}–{high}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} showed: {one} had {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} paid to set their die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} set their die for free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} made everybody pay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your die shows {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: the last!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe cards to go: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER is next!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GAME OVER next: 1 in {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CupScreen</name>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Somebody else first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DealingScreen</name>
    <message>
        <source>Waiting for the deal…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckView</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n questions</source>
        <extracomment>English singular: %n question</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky situation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader&apos;s choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{found} of {all}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{all}. Choose a card to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card has those words on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards yet. The best ones are about the people at your table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found no questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the list, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deck of this name has all of them already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have a deck of this name, and the new ones will join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will make a new deck. Nothing is saved until you say so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found {questions}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {questions}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <extracomment>English singular: %n skipped</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <extracomment>English singular: %n to check</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which players fill with their answers.</source>
        <extracomment>English singular: %n card has a ___, which players fill with their answers.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which is filled with somebody’s name.</source>
        <extracomment>English singular: %n card has a ___, which is filled with somebody’s name.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as {first}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has {length} characters, and a card holds {limit}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It asks for {count} answers, and players write one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a title or a note, not a question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of its letters were lost when the file was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spreadsheet shows an error here. Type an apostrophe before the question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs over into the next column. Put quotation marks round the question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens a quotation mark and never closes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sheet has no column of questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an answer, not a question.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is missing in this deck’s language, {language}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no blank for a name, so it is not filed as personal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a blank for a name, so it is filed as personal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics such as “{category}” are not categories, so the wording decides instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups such as “{category}” are not categories, so the wording decides instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has several languages. Kept: {kept}. Left out: {others}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list “{name}” is left out, because it is not the list of questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is read as a table, and the columns without questions are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its blank is for the answer, so it is shown as “…”. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “@” is taken as a blank for a name. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names two players, but one name fills every blank. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its formatting codes are turned into plain text. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ran over several lines, which are joined. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its choices are joined to the question. Cards like this: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty category is taken from the rows above, as under a merged cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question marks stand where letters may have been lost. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say how its letters are stored. Check that they are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no questions in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the most that a deck may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than {limit} questions, the most that a deck may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has lists within lists more than {limit} deep, which no deck has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to far more than a deck may hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a list of questions. Save it as plain text, CSV, xlsx or ods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an older or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its letters are stored in a way that cannot be told. Save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letters on {place} are damaged or in another encoding. Save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid {format}: see {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns could hold the questions. Write “Question” above the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds data, but no list of questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was saved by a newer version of WhatGUI. Update WhatGUI to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is damaged: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deck has that question already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deck cannot be changed. Make your own copy of it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be saved: {cause}. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>item {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet “{part}”, row {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{part}”, item {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DecksDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit or add decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plenty of every kind of question for a whole game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring in questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists and spreadsheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy your questions first, one on each line. Then paste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiscardsOverlay</name>
    <message>
        <source>This round’s discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>The log is in {folder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network has only IPv6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network does not let laptops search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows. If that fails too, use a phone’s hotspot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatGUI is kept to some networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop is not on a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network gave this laptop no address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless you are joined by a cable alone, leave the Wi-Fi and join it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop is on a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your friends’ addresses should begin with the same numbers as yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VPN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A VPN is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off for the evening, or let it allow the local network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop may not send to the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop does not hear its own search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its firewall is probably in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can search for tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search was sent without any trouble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can host a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatGUI can listen on port {port}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port {port} is taken or forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can join any table. If you host, friends will not see yours by themselves: they can type the address that your screen shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table runs a newer WhatGUI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update WhatGUI on this laptop to join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table runs an older WhatGUI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} must update WhatGUI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table is on this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends who cannot see it can type {address}. If they still cannot connect, let them through this laptop’s firewall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found {name}’s table, but cannot connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The firewall on {name}’s laptop is in the way. “Check the network” in the menu there, or “whatgui doctor”, shows the steps for that laptop.

Or let somebody else host. Only the host’s laptop has to take calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at {address}, and nothing is in the way. Go back and join it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must click Host. If somebody has, type the address that their screen shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try typing the address that their screen shows.

Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. A phone’s hotspot gets round the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A firewall can hide a table too, the host’s above all. On this laptop:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Open Windows Security, then Firewall &amp; network protection.
2. Choose “Allow an app through firewall”, then Change settings.
3. Tick WhatGUI (or Python), under both Private and Public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Open System Settings, then Network, Firewall and Options.
2. Turn off “Block all incoming connections”.
3. Set WhatGUI (or Python) to “Allow incoming connections”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Open System Settings, then Privacy &amp; Security, then Local Network.
2. Turn on WhatGUI (or Terminal, if you start it from there).
3. Quit WhatGUI, and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1. Turn off any VPN, or let it allow the local network.
2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In any firewall, open UDP and TCP ports {first} to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a terminal, type:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Why can’t I see the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy findings and log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening for tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes a few seconds. It helps if a friend has clicked Host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. It holds no answers, dice or secret keys.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Friends on this Wi-Fi appear here as soon as they open WhatGUI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let everybody in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A laptop is missing? They can type:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the Wi-Fi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameBox</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>{fewest} to {most} players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rounds that did not fit: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be saved there: {why}. Try another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the keepsake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>No games yet.
Finish one, and its keepsake will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all games could be stored; the disk may be full. Save them elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games that are damaged or from a newer WhatGUI, and not shown: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a game to open its keepsake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes from this laptop for good. The other players keep theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be deleted: {why}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Same as this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n playing now</source>
        <extracomment>English singular: %n playing now</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the table</source>
        <extracomment>English singular: %n at the table</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Party games for laptops round one table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise with bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name, so that the host can see you and let you in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosting anew replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} · Round {round}
Hosting anew replaces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be resumed after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a game. It is a short one, and starts at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new table replaces the unfinished game on this laptop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Short game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By chance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>___ is for the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>{name} invites you to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeepsakeView</name>
    <message>
        <source>The rounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LeavePrompt</name>
    <message>
        <source>Who takes the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close WhatGUI?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Pick the laptop that carries on as the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the laptop that carries on. This round starts again there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game stops here. It is saved, and Home will offer to resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table closes for everybody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seats are kept. Open WhatGUI again to go back to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody who plays on this laptop leaves with you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat is kept. Open WhatGUI again to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on without you, and a bot may play your seat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryView</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got a list of your own? Drop the file anywhere on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They’re in, and ticked for the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They’re in. Tick this deck in the lobby to play with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is left out. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, my way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy is yours to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is deleted. Undo brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WhatGUI deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LineupDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would ___ never lend to anybody?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back question {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That one is in already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand is full. Take one back to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How we play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix the decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n picked for {most} seats. The others keep their places.</source>
        <extracomment>English singular: %n picked for {most} seats. The others keep their places.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>How well should this bot play?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Striking out a name puts a number in its place.
Whoever is removed can knock again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More players than seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick who plays this game. The others watch, and keep their places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More questions than rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n were slipped in, and each needs a round of its own.</source>
        <extracomment>English singular: %n was slipped in, and needs a round of its own.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are knocking</source>
        <extracomment>English singular: %n is knocking</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let them in at the door, or turn them away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One table is enough for everybody. Join theirs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One table is enough. Call them over to yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is hosting too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the game to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching. The host can give you a seat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sit this game out, and keep your place for the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re in! Meanwhile, slip in a question of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You’re in! Make yourself comfortable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more players</source>
        <extracomment>English singular: Needs %n more player</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Too many are sitting out. Change who plays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite friends as they appear at the door, or add a bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gather your players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away: {names}. Wait for them, or click a seat to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the seats into the order of your real table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start when everybody is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usually {low} to {high} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {minutes} min</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>About %n minutes</source>
        <extracomment>English singular: About %n minute</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Short game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through the questions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{deck} lends what is missing: {categories}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few, so some will come round again: {categories}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No house rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>{names} have a WhatGUI that is too old for: {features}.</source>
        <extracomment>English singular: {names}’s WhatGUI is too old for: {features}.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is sure to come up, and nobody is told who wrote it.
Type ___ where a name should go.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Change who plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join their table instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player on this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Click for more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LocalPlayersCard</name>
    <message>
        <source>Who plays on this laptop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You pass it round, and each of you sees only your own secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take {name} off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played here before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add {name} again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Red heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turquoise bolt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lime note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indigo rocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta gem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice-blue cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mint tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peach paw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey boat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveControls</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Put this name in the blank</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The deck’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it that</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Choose your colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>{others} and {last}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This laptop has no voice for {language}. Add one in the system’s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The narrator is on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NearbyPanel</name>
    <message>
        <source>Tables nearby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address on the host’s screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why can’t I see the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs a newer WhatGUI. Update this laptop to join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs an older WhatGUI. Its host must update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found, but cannot connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going back to your seat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knocking… The host will let you in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your knock shows on the host’s screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join to play, or just watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet. You can practise with bots meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Wi-Fi will not do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop may not use the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall can hide a table. The address on the host’s screen may still work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a friend on this Wi-Fi hosts, their table appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table answers, but the host’s firewall keeps this laptop out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the host’s laptop:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If theirs is another system, “Check the network” in their menu has the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>Lost touch with the table. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host’s laptop is silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on from this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait, and you go back to your seat when it returns. If it is gone for good, one player carries on and the rest follow. This round then starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving to {name}’s laptop: {here} of {needed} so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gathering the players: {here} of {needed} so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. If not, its firewall may be in the way, and another player can try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody who is left behind can type this address: {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asks to watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asks to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} asks for their seat back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is really them: this phone will get that seat and its secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has no seat yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has paused the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends after this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play from the next round.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberDial</name>
    <message>
        <source>Hold to choose your number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Space and press the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OwnerList</name>
    <message>
        <source>Owned up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name, and pull up a chair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing already? Ask the host for your seat back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host will let you in. Your knock shows on their screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is waiting for them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has given your seat to another phone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has switched phones off. Your seat is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keepsake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the deal…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{game} cannot be played in a browser. Use a laptop, or wait for the next game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PassRound</name>
    <message>
        <source>Who takes the laptop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anybody here can take it, to look at their own secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose only yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose question is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is hidden, because this laptop is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, your move. All may look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeekControls</name>
    <message>
        <source>Hold to peek (P)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Bot plays one move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot plays on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot plays until back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>Who is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick somebody to seat, stand in for or remove.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} takes its seat and its score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which bot?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} will have to knock to come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Play on a phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let phones and browsers join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its secrets, or take it. Laptops with WhatGUI stay sealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones are switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop would not open a port for phones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Wi-Fi. On this laptop only:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the code, or type:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>A question card, face down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s in the deck. Got another?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Laugh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applause</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The game went on in two places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is choosing which one goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is choosing which one goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Talk it over, and pick one. The other is set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on from another copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table was split for a while. What was played on this side since then has been set aside, so the round and the scores may have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handing the table to {name}…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is still here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two laptops, one player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as a new player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this laptop it is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this laptop it is round {round}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {name}’s laptop it is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On {name}’s laptop it is round {round}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other laptop it is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other laptop it is round {round}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That is not an action of this game: {problem}.</source>
        <comment>malformed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <comment>not_your_turn</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done at this point in the round.</source>
        <comment>wrong_phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>game_over</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is sitting in that seat.</source>
        <comment>no_such_seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose somebody other than yourself.</source>
        <comment>not_yourself</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That option will not do: {problem}.</source>
        <comment>bad_option</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game needs {fewest} to {most} players.</source>
        <comment>player_count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table could not read that message.</source>
        <comment>unreadable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too long to send.</source>
        <comment>too_big</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment, and try again.</source>
        <comment>too_fast</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <comment>too_late</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong at the table, and nothing has changed. Try again.</source>
        <comment>bug</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop has lost touch with the table. Wait until it is back.</source>
        <comment>link_lost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game is being played just now.</source>
        <comment>no_game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game is being played. Finish it first.</source>
        <comment>game_running</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table does not have that game.</source>
        <comment>no_such_game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has chosen a game that needs a newer WhatGUI on this laptop.</source>
        <comment>update_to_play</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <comment>paused</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <comment>watching</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <comment>host_only</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host cannot do that to their own seat.</source>
        <comment>not_the_host</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are no longer here.</source>
        <comment>no_such_player</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are not knocking. Invite them instead.</source>
        <comment>not_knocking</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is here, and can play for themselves.</source>
        <comment>not_away</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is not waiting for {name}.</source>
        <comment>not_awaited</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game, a latecomer can only take a bot&apos;s place.</source>
        <comment>cannot_seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name first, so that your friends know who you are.</source>
        <comment>empty_name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>name_too_long</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table is full. You can still watch.</source>
        <comment>table_full</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <comment>no_seat_left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop has a seat in that game, so it cannot watch. Join instead.</source>
        <comment>has_a_seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop cannot carry that game on. Let another player try.</source>
        <comment>cannot_carry_on</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has all the watchers that it can take.</source>
        <comment>too_many_watchers</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many laptops are at this table&apos;s door. Try again in a moment.</source>
        <comment>crowded</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <comment>turned_away</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <comment>not_seated</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <comment>table_closed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has been carried on from a player&apos;s laptop.</source>
        <comment>table_moved</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No more questions can be slipped into this game.</source>
        <comment>too_many_questions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <comment>blank_question</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is still there, so there is nothing to take over.</source>
        <comment>host_is_here</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop is at a table already. Leave that one first.</source>
        <comment>already_seated</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s laptop did not take the table, so you are still the host.</source>
        <comment>hand_over_failed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another laptop here has a copy of this profile. Each player needs their own.</source>
        <comment>identity_in_use</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is already playing on this laptop.</source>
        <comment>already_on_this_laptop</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop cannot take another player.</source>
        <comment>no_room_on_this_laptop</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one copy of this table, so there is nothing to choose.</source>
        <comment>no_conflict</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no unfinished game on this laptop.</source>
        <comment>nothing_to_resume</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop is not on a network. Join the Wi-Fi, and try again.</source>
        <comment>no_network</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi.</source>
        <comment>ipv6_only</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This network does not let laptops search for tables. Type the host&apos;s address.</source>
        <comment>no_broadcast</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not an address. Copy the numbers that the host&apos;s screen shows.</source>
        <comment>bad_address</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop would not open a port for the table.</source>
        <comment>cannot_listen</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk may be full or read-only. Play goes on.</source>
        <comment>save_failed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game cannot be opened just now. It has been left as it is.</source>
        <comment>save_unreadable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game was damaged. It has been kept aside as {file}.</source>
        <comment>save_damaged</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game is from a newer WhatGUI, and is left as it is. Update to go on.</source>
        <comment>save_newer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings were damaged. They have been kept aside as {file}.</source>
        <comment>settings_damaged</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings are from a newer WhatGUI, so changes here will not be kept.</source>
        <comment>settings_newer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round&apos;s question is of category {category}.</source>
        <comment>wrong_category</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose category 1, 2 or 3.</source>
        <comment>needs_category</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This question needs a name for its blank.</source>
        <comment>needs_name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>long_name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have swapped {limit} cards this round. Ask from this one.</source>
        <comment>no_more_swaps</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write something first.</source>
        <comment>blank_response</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too long for the line: {limit} characters at most.</source>
        <comment>long_response</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such response has been read out.</source>
        <comment>no_such_response</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A response that was written twice, or struck out, cannot be picked.</source>
        <comment>unpickable</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has been taken out of this game.</source>
        <comment>taken_out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is in this game already.</source>
        <comment>not_taken_out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot go on with fewer than {fewest} players.</source>
        <comment>too_few_left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen decks have no question of category {category}.</source>
        <comment>no_questions</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} questions were slipped in, so play at least {count} rounds.</source>
        <comment>too_few_rounds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have shaken your cup already.</source>
        <comment>already_shaken</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is not played on anybody.</source>
        <comment>needs_no_seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card needs one cup.</source>
        <comment>needs_one_seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card needs two different cups.</source>
        <comment>needs_two_seats</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a number from 1 to 12.</source>
        <comment>needs_value</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card takes no number.</source>
        <comment>needs_no_value</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That number costs a chip, and you have none. 4 to 9 are free.</source>
        <comment>no_chip</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResponseField</name>
    <message>
        <source>The line is full.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResponsesPanel</name>
    <message>
        <source>Strike out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike it out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Finish this game first. Then drop the questions here again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesNote</name>
    <message>
        <source>How we play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slipped in by players: {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Seat</name>
    <message>
        <source>Bot stands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatRing</name>
    <message>
        <source>Add a bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now on the left of {name}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlipInDialog</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Leave full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players on this laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table’s address: {address}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players and watchers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the big screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the big screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever leads when this round is over wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End after this round?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the last</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableNarrator</name>
    <message>
        <source>The narrator reads to the table only from the host’s or a watcher’s laptop.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round’s turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Checked on this laptop: the dice were fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: the host’s shuffle is not the one it promised at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: this laptop’s share of the shuffle was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: something was added to the shuffle after the host’s promise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: the seats were changed after the shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: the host’s record has a move that the rules do not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: a die or a card that you saw is not what the shuffle gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: the host’s record differs from the moves that you made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not match: playing the game again gives another result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice not checked: the game changed hosts, or was dealt from a fixed seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop rolled the dice, so the checking is up to the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice not checked: this laptop was not there for the shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice not checked: the host restarted, and its record differs from yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice not checked: the host’s record of the game did not arrive.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VisitorRow</name>
    <message>
        <source>Turn away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wants to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wants to watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said no, thanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invited…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Nudged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give %n seconds</source>
        <extracomment>English singular: Give %n second</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You nudged {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has started the clock. Make your move!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} nudges you. It is your move!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>English singular: %n player</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WatcherRow</name>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You · Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>What</name>
    <message>
        <source>Struck out by the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal them back in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the table: {category}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Swap the card (%n left)</source>
        <extracomment>English singular: Swap the card (%n left)</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…or type any other name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are back in from the next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game went on without you. The host can deal you back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot wrote your response in this round. Peek to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player slipped this question in, so it sets the category.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n players are still writing</source>
        <extracomment>English singular: %n player is still writing</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {name} to reveal the author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep them in suspense for as long as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n players are still guessing</source>
        <extracomment>English singular: %n player is still guessing</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The guesses are shown when the last one is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take turns to be the questioner. Ask this one, and everybody writes a response to it, you too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write anything: it is read out with no name. You score if it is picked as the favourite and nobody guesses that it is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read them all in the same voice, yours too, so that you give nobody away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the one that you like best, even your own. The others then guess who wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click whoever you think wrote it, even the questioner. If it is yours, accuse somebody else with a straight face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right, the author scores up to 3. So write in somebody else’s voice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{guesser} says {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See who won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal the author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I say {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n players knew</source>
        <extracomment>English singular: %n player knew</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use something that you can see from your chair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blame an animal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer as the player on your left would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in the last thing that you ate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the dullest true answer that you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would a five-year-old say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take something ordinary, and have far too many of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a relative into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrow the title of a song or a film.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of the sensible answer, and write its opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it sound like an advert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confess to something very small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back something that got a laugh earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer as a villain would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one word, and make it an odd one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an exact number, a day or a smell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong guesses caused: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right guesses: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacher&apos;s pet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked by somebody else: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual suspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrongly accused: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own biggest fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked their own: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Liked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own up to yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naming you would give somebody else away, so it waits until they own up too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} owns up to “{response}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} picked: {response}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} owns up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is owning up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Written by %n players, so it cannot be picked</source>
        <extracomment>English singular: Written by %n player, so it cannot be picked</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold for authors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold for yours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot wrote this for you: “{response}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{response}” goes off every screen, and cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>English singular: %n point</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Likes, owning up and the questioner’s reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody guesses at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of you asks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioner draws a card and asks the round&apos;s question. In a round marked ? they choose any of the three. A blank takes any name: a friend&apos;s, or, among strangers, somebody famous.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one response in secret, even if you asked. Your line covers itself when you pause; hold the peek button to see it. You can change it until the last one is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A favourite is picked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right the author scores 3, or 1 for picking their own. Then the next player asks. The highest score after the last round wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody checks the facts, or your manners. Borrow a friend&apos;s voice and let them take the blame. And trust the odd thing that you thought of first: it tends to get picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the authors from the questioner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write something daft. Guess who wrote what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First questioner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The questioner reads them all out, with no names, and picks one, which may be their own. Twins cannot be picked. If there are only twins, the round starts again. Like the ones that make you laugh: the best come back at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turn, everybody but the questioner names a suspect. The questioner can be named too. If it is yours, keep a straight face and accuse somebody else. Then the questioner reveals the author, and the rest may own up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading began before your change, so your earlier response counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write here…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blame the dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A suspicious goose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is hiding behind the fridge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does {name} practise in the mirror?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You wave back at somebody who was not waving at you. What do you do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last year&apos;s soup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blub blub blub</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More water, please</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am clearly a fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questioner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencils down!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fooled the whole table!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {name} knew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is drawing a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a moment, everybody writes a response to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader&apos;s choice: pick a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the one that suits this table, then ask it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn to ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it out loud. If it does not suit the company, swap it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more! {name} draws a new question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once more! Ask a new question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every response was a twin or struck out, so none could be picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write your response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It need not be true. Try not to sound like yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody writes one response, in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours is in. You can change it until the last one is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is reading the responses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it out loud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{read} of {players}. Twins! They cannot be picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{read} of {players}. Keep a straight face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your favourite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be your own. The others will guess who wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is picking a favourite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next, guess who wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a player. Whoever wrote it has to bluff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is guessing who wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A right guess scores 1. Fooling everybody scores up to 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And it was written by…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for {name} to move on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on when the table is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was {author}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhatScreen</name>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everybody wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1st</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3rd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds that this laptop could not read: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n players share the win!</source>
        <extracomment>English singular: %n player wins!</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>English singular: %n more</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>A QDateTime format. Put words in single quotes.</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your favourites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score after each round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>Save the keepsake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The responses that you liked best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find it again under History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the keepsake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same again, or another game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WritePanel</name>
    <message>
        <source>Hide as I type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sheet over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered. Keep typing, or hold to peek.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_AddressForm</name>
    <message>
        <source>The table’s address</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_BigScreenPage</name>
    <message>
        <source>The game is paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_LessonPager</name>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_NameAndList</name>
    <message>
        <source>The next player’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_QuestionForm</name>
    <message>
        <source>Type ___ where a name should go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out the blank for a name, and it can go there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_RemarkList</name>
    <message>
        <source>Skipped lines and notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_SettingsForm</name>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the whole table’s sounds here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek with one press, instead of holding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads out questions, responses, cards and results. Never a secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear headphones: it reads your secrets too, when you peek.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This laptop’s voice can read the game aloud.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_SlipInForm</name>
    <message>
        <source>Hold to peek at question {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
