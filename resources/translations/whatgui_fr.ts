<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. Free software, under the MIT licence.

An unofficial fan project. It is not made or endorsed by the publishers of the boxed games. Its questions, pictures and sounds are its own.

It is built with Qt and other free libraries.</source>
        <translation>Version {version}. Logiciel libre, sous licence MIT.

Un projet de fans non officiel, ni créé ni approuvé par les éditeurs des jeux en boîte. Ses questions, ses images et ses sons lui sont propres.

Il utilise Qt et d’autres bibliothèques libres.</translation>
    </message>
    <message>
        <source>About WhatGUI</source>
        <translation>À propos de WhatGUI</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>AddressCard</name>
    <message>
        <source>Where is the table now?</source>
        <translation>Où est passée la table&#xa0;?</translation>
    </message>
    <message>
        <source>The laptop that carries on shows its address in its banner, and in its menu.</source>
        <translation>L’ordi qui prend le relais affiche son adresse dans son bandeau et dans son menu.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Appel…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Aucune table ne répond à {address}. Compare avec l’écran de l’hôte.</translation>
    </message>
</context>
<context>
    <name>AlreadyOpen</name>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Ajouter quelqu’un sur cet ordi</translation>
    </message>
    <message>
        <source>Show the open window</source>
        <translation>Voir la fenêtre ouverte</translation>
    </message>
    <message>
        <source>Go back to it, or let a friend play on this laptop too.</source>
        <translation>Retournes-y, ou laisse quelqu’un jouer aussi sur cet ordi.</translation>
    </message>
    <message>
        <source>WhatGUI is already open</source>
        <translation>WhatGUI est déjà ouvert</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>It is running without a window, so there is none to show.</source>
        <translation>Il tourne sans fenêtre&#xa0;: il n’y a rien à afficher.</translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Your sheet</source>
        <translation>Ta feuille</translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>WhatGUI: the big screen</source>
        <translation>WhatGUI&#xa0;: le grand écran</translation>
    </message>
</context>
<context>
    <name>BigScreenLobby</name>
    <message>
        <source>Open WhatGUI and join {name}’s table</source>
        <translation>Ouvre WhatGUI et rejoins la table de {name}</translation>
    </message>
    <message>
        <source>Can’t see it? Join by address: {address}</source>
        <translation>Tu ne la vois pas&#xa0;? Par adresse&#xa0;: {address}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Victoires&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Skip tips</source>
        <translation>Sans astuces</translation>
    </message>
</context>
<context>
    <name>CountdownRing</name>
    <message>
        <source>Seconds left: {count}</source>
        <translation>Secondes restantes&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>Cup</name>
    <message>
        <source>Next to move: {names}</source>
        <translation>Prochain coup&#xa0;: {names}</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>La partie est en pause</translation>
    </message>
    <message>
        <source>Lids off!</source>
        <translation>On soulève&#xa0;!</translation>
    </message>
    <message>
        <source>Shake your cup!</source>
        <translation>Secoue ton gobelet&#xa0;!</translation>
    </message>
    <message>
        <source>Grab it and shake, or hold Space</source>
        <translation>Attrape-le et secoue, ou maintiens Espace</translation>
    </message>
    <message>
        <source>Everybody shakes</source>
        <translation>Tout le monde secoue</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>A bot played for you, and set your die. Peek to see the number.</source>
        <translation>Un bot a joué pour toi et réglé ton dé. Jette un œil au nombre.</translation>
    </message>
    <message>
        <source>A bot played for you, and spied on a die. Peek to see it.</source>
        <translation>Un bot a joué pour toi et espionné un dé. Jette un œil.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Un bot a joué pour toi. Tu reprends la main.</translation>
    </message>
    <message>
        <source>Your turn: draw a card</source>
        <translation>À toi&#xa0;: pioche une carte</translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation>{name} pioche une carte</translation>
    </message>
    <message>
        <source>Follow the card, or flip to {side}</source>
        <translation>Joue, ou passe sur {side}</translation>
    </message>
    <message>
        <source>{name} drew {card}</source>
        <translation>{name} a pioché «&#xa0;{card}&#xa0;»</translation>
    </message>
    <message>
        <source>Will they follow it, or flip to {side}?</source>
        <translation>Jouer la carte, ou passer sur {side}&#xa0;?</translation>
    </message>
    <message>
        <source>Peek to see {name}’s die</source>
        <translation>Jette un œil au dé de {name}</translation>
    </message>
    <message>
        <source>{names} share the pot</source>
        <translation>{names} se partagent le pot</translation>
    </message>
    <message>
        <source>You take the pot!</source>
        <translation>Tu rafles le pot&#xa0;!</translation>
    </message>
    <message>
        <source>{names} takes the pot!</source>
        <translation>{names} rafle le pot&#xa0;!</translation>
    </message>
    <message>
        <source>The {die} wins {chips} each on {side}.</source>
        <translation>Le {die} rapporte {chips} par tête sur {side}.</translation>
    </message>
    <message>
        <source>The {die} wins {chips} on {side}.</source>
        <translation>Le {die} rapporte {chips} sur {side}.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>C’était la dernière manche.</translation>
    </message>
    <message>
        <source>You start the next round.</source>
        <translation>Tu commences la prochaine manche.</translation>
    </message>
    <message>
        <source>{name} starts the next round.</source>
        <translation>{name} commence la prochaine manche.</translation>
    </message>
    <message>
        <source>Choose your number</source>
        <translation>Choisis ton nombre</translation>
    </message>
    <message>
        <source>Hold the dial and slide, or hold Space and press the arrow keys</source>
        <translation>Maintiens la molette et glisse, ou maintiens Espace et utilise les flèches</translation>
    </message>
    <message>
        <source>Whose die will you look at?</source>
        <translation>Quel dé veux-tu regarder&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the second cup</source>
        <translation>Choisis le second gobelet</translation>
    </message>
    <message>
        <source>Choose two cups to swap</source>
        <translation>Choisis deux gobelets à échanger</translation>
    </message>
    <message>
        <source>Which cup gets shaken?</source>
        <translation>Quel gobelet secouer&#xa0;?</translation>
    </message>
    <message>
        <source>Whose die will you ask about?</source>
        <translation>Sur quel dé veux-tu un indice&#xa0;?</translation>
    </message>
    <message>
        <source>Whose die will everybody see?</source>
        <translation>Quel dé montrer à tout le monde&#xa0;?</translation>
    </message>
    <message>
        <source>Click a cup, or use the arrow keys and Enter</source>
        <translation>Clique sur un gobelet, ou utilise les flèches et Entrée</translation>
    </message>
    <message>
        <source>The token shows HIGH: the highest die wins</source>
        <translation>Sur HAUT, le dé le plus fort gagne</translation>
    </message>
    <message>
        <source>The token shows LOW: the lowest die wins</source>
        <translation>Sur BAS, le dé le plus faible gagne</translation>
    </message>
    <message>
        <source>{card}: {effect}</source>
        <translation>{card}&#xa0;: {effect}</translation>
    </message>
    <message>
        <source>Round {round}: the last!</source>
        <translation>Manche {round}&#xa0;: la dernière&#xa0;!</translation>
    </message>
    <message>
        <source>Round {round} of {limit}</source>
        <translation>Manche {round} sur {limit}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
    <message>
        <source>Pot: {count}</source>
        <translation>Pot&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Deck: {count}</source>
        <translation>Pioche&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Safe cards to go: {count}</source>
        <translation>Cartes sans risque&#xa0;: {count}</translation>
    </message>
    <message>
        <source>GAME OVER is next!</source>
        <translation>GAME OVER arrive&#xa0;!</translation>
    </message>
    <message>
        <source>GAME OVER next: 1 in {count}</source>
        <translation>GAME OVER&#xa0;: 1 chance sur {count}</translation>
    </message>
    <message>
        <source>Hold to shake</source>
        <translation>Maintenir&#xa0;: secouer</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>La jouer</translation>
    </message>
    <message>
        <source>Flip to {side}</source>
        <translation>Passer sur {side}</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Voir qui gagne</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Set my die</source>
        <translation>Régler mon dé</translation>
    </message>
    <message>
        <source>{number} is free</source>
        <translation>Le {number} est gratuit</translation>
    </message>
    <message>
        <source>{number} costs a chip</source>
        <translation>Le {number} coûte un jeton</translation>
    </message>
    <message>
        <source>4 to 9 only: you have no chip</source>
        <translation>De 4 à 9&#xa0;: tu n’as plus de jeton</translation>
    </message>
    <message>
        <source>Grab your cup and shake it, or hold Space. The die under it has twelve sides, and the best die takes the pot.</source>
        <translation>Attrape ton gobelet et secoue-le, ou maintiens Espace. Le dé en dessous a douze faces, et le meilleur rafle le pot.</translation>
    </message>
    <message>
        <source>On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, follow the card. If not, flip it.</source>
        <translation>Sur HAUT, le dé le plus fort gagne&#xa0;; sur BAS, le plus faible. Si la pièce t’arrange, joue la carte. Sinon, retourne la pièce.</translation>
    </message>
    <message>
        <source>First hold your cup, or hold P, to see your die. Cards can change it, so look often.</source>
        <translation>Maintiens d’abord ton gobelet, ou P, pour voir ton dé. Les cartes peuvent le changer&#xa0;: regarde souvent.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, all the lids come off.</source>
        <translation>GAME OVER est l’une des cinq dernières cartes. Quand elle sort, on soulève tous les gobelets.</translation>
    </message>
    <message>
        <source>Your die shows {die}</source>
        <translation>Ton dé indique {die}</translation>
    </message>
    <message>
        <source>{name}’s die shows {die}</source>
        <translation>Le dé de {name} indique {die}</translation>
    </message>
    <message>
        <source>Followed by {names}</source>
        <translation>Jouée par {names}</translation>
    </message>
    <message>
        <source>Thrown away by {names}</source>
        <translation>Défaussée par {names}</translation>
    </message>
    <message>
        <source>{gone} of {copies} gone</source>
        <translation>Sorties&#xa0;: {gone} sur {copies}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips}</source>
        <translation>{side} gagne&#xa0;: {chips} pour {names}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips} each</source>
        <translation>{side} gagne&#xa0;: {chips} par tête pour {names}</translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <translation>Dés&#xa0;: {dice}</translation>
    </message>
    <message>
        <source>Daylight Robbery</source>
        <translation>Le casse du siècle</translation>
    </message>
    <message>
        <source>The biggest haul in one round: {count}</source>
        <translation>Le plus gros butin en une manche&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Pancake Chef</source>
        <translation>As de la crêpe</translation>
    </message>
    <message>
        <source>The most flips of the token: {count}</source>
        <translation>Le plus de pièces retournées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation>À un cheveu</translation>
    </message>
    <message>
        <source>The most pots missed by one: {count}</source>
        <translation>Le plus de pots ratés d’un point&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Right Die, Wrong Day</source>
        <translation>Bon dé, mauvais jour</translation>
    </message>
    <message>
        <source>The most pots lost to the token alone: {count}</source>
        <translation>Le plus de pots perdus à cause de la pièce&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Shake, peek and bluff your way to the pot.</source>
        <translation>Secoue, regarde, bluffe et rafle le pot.</translation>
    </message>
    <message>
        <source>Cards that look</source>
        <translation>Les cartes qui espionnent</translation>
    </message>
    <message>
        <source>Cards that move cups</source>
        <translation>Les cartes qui déplacent</translation>
    </message>
    <message>
        <source>Cards that shake</source>
        <translation>Les cartes qui secouent</translation>
    </message>
    <message>
        <source>Cards that cost chips</source>
        <translation>Les cartes qui coûtent</translation>
    </message>
    <message>
        <source>Shake, then peek</source>
        <translation>Secoue, puis regarde</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup, or hold Space. Then hold the cup, or P, to peek whenever you like.</source>
        <translation>Tout le monde met un jeton au pot et secoue un dé à douze faces. Attrape ton gobelet, ou maintiens Espace. Ensuite, maintiens le gobelet, ou P, pour regarder quand tu veux.</translation>
    </message>
    <message>
        <source>HIGH or LOW?</source>
        <translation>HAUT ou BAS&#xa0;?</translation>
    </message>
    <message>
        <source>The token says who will take the pot: the highest die, or the lowest. Every round starts on HIGH, and seldom stays there.</source>
        <translation>La pièce dit qui raflera le pot&#xa0;: le dé le plus fort, ou le plus faible. Chaque manche commence sur HAUT, et y reste rarement.</translation>
    </message>
    <message>
        <source>Follow it, or flip</source>
        <translation>Jouer ou retourner</translation>
    </message>
    <message>
        <source>On your turn, draw a card. Do what it says, or throw it away and flip the token. The others will draw their own conclusions.</source>
        <translation>À ton tour, pioche une carte. Fais ce qu’elle dit, ou défausse-la et retourne la pièce. Les autres en tireront leurs conclusions.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, the best die takes the pot, and ties share it. Once somebody is broke, the richest player wins.</source>
        <translation>GAME OVER est l’une des cinq dernières cartes. Quand elle sort, le meilleur dé rafle le pot, partagé en cas d’égalité. Dès que quelqu’un est à sec, la personne la plus riche gagne.</translation>
    </message>
    <message>
        <source>{name} flipped to {side}</source>
        <translation>{name} passe sur {side}</translation>
    </message>
    <message>
        <source>{name} spied on {one}</source>
        <translation>{name} espionne {one}</translation>
    </message>
    <message>
        <source>{name} swapped cups with {one}</source>
        <translation>{name} échange avec {one}</translation>
    </message>
    <message>
        <source>{name} swapped {one} and {other}</source>
        <translation>{name} échange {one} et {other}</translation>
    </message>
    <message>
        <source>{name} sent all cups left</source>
        <translation>{name} décale tout à gauche</translation>
    </message>
    <message>
        <source>{name} sent all cups right</source>
        <translation>{name} décale tout à droite</translation>
    </message>
    <message>
        <source>{name} shook their own cup</source>
        <translation>{name} secoue son gobelet</translation>
    </message>
    <message>
        <source>{name} shook {one}’s cup</source>
        <translation>{name} secoue chez {one}</translation>
    </message>
    <message>
        <source>{name} shook every cup</source>
        <translation>{name} secoue tout</translation>
    </message>
    <message>
        <source>{name} asked: {one} had {low}–{high}</source>
        <translation>{name} demande&#xa0;: {one} avait {low}–{high}</translation>
    </message>
    <message>
        <source>{name} showed: {one} had {die}</source>
        <translation>{name} montre&#xa0;: {one} avait {die}</translation>
    </message>
    <message>
        <source>{name} paid to set their die</source>
        <translation>{name} paie pour régler son dé</translation>
    </message>
    <message>
        <source>{name} set their die for free</source>
        <translation>{name} règle son dé gratis</translation>
    </message>
    <message>
        <source>{name} made everybody pay</source>
        <translation>{name} fait payer la table</translation>
    </message>
    <message>
        <source>You saw {one}’s die: {die}</source>
        <translation>Tu as vu le dé de {one}&#xa0;: {die}</translation>
    </message>
    <message>
        <source>You set your die to {die}</source>
        <translation>Tu as réglé ton dé sur {die}</translation>
    </message>
    <message>
        <source>Threw away {card}</source>
        <translation>A défaussé «&#xa0;{card}&#xa0;»</translation>
    </message>
    <message>
        <source>You have a new die. Peek to see it.</source>
        <translation>Tu as un nouveau dé. Jette un œil.</translation>
    </message>
    <message>
        <source>New die! Peek</source>
        <translation>Nouveau dé&#xa0;!</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Maintenir&#xa0;: voir</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is {low}.</source>
        <translation>{cup}&#xa0;: tout le monde sait que le dé vaut {low}.</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is from {low} to {high}.</source>
        <translation>{cup}&#xa0;: tout le monde sait que le dé vaut de {low} à {high}.</translation>
    </message>
    <message>
        <source>{cup}: peek to see this die.</source>
        <translation>{cup}&#xa0;: jette un œil pour voir ce dé.</translation>
    </message>
    <message>
        <source>Private Eye</source>
        <translation>Détective</translation>
    </message>
    <message>
        <source>Switcheroo</source>
        <translation>Bonneteau</translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation>Bâbord toute</translation>
    </message>
    <message>
        <source>Right of Way</source>
        <translation>Tribord toute</translation>
    </message>
    <message>
        <source>Shake-Up</source>
        <translation>Shaker</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Séisme</translation>
    </message>
    <message>
        <source>Hot or Cold</source>
        <translation>Chaud ou froid</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Hocus Pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message>
        <source>Sweetener</source>
        <translation>Pourboire</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Look at another player’s die, in secret.</source>
        <translation>Regarde en secret le dé de quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Make any two cups change places.</source>
        <translation>Échange deux gobelets de ton choix.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the left.</source>
        <translation>Tout le monde passe son gobelet à gauche.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the right.</source>
        <translation>Tout le monde passe son gobelet à droite.</translation>
    </message>
    <message>
        <source>Shake any one cup again, even your own.</source>
        <translation>Secoue un gobelet, même le tien.</translation>
    </message>
    <message>
        <source>Every cup on the table is shaken again.</source>
        <translation>Tous les gobelets sont secoués à nouveau.</translation>
    </message>
    <message>
        <source>All learn if another player has 1–4, 5–8 or 9–12.</source>
        <translation>La table apprend si un autre dé vaut 1–4, 5–8 ou 9–12.</translation>
    </message>
    <message>
        <source>Show another player’s die to the whole table.</source>
        <translation>Montre un autre dé que le tien à la table.</translation>
    </message>
    <message>
        <source>Set your die: 4&#xa0;to&#xa0;9 is free, the rest cost a chip.</source>
        <translation>Règle ton dé&#xa0;: de 4 à 9 gratis, sinon un jeton.</translation>
    </message>
    <message>
        <source>Everybody adds a chip to the pot.</source>
        <translation>Tout le monde ajoute un jeton au pot.</translation>
    </message>
    <message>
        <source>Lids off: the best die takes the pot!</source>
        <translation>On soulève&#xa0;: le meilleur dé rafle le pot&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n chips</source>
        <extracomment>English singular: %n chip</extracomment>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>HIGH</source>
        <translation>HAUT</translation>
    </message>
    <message>
        <source>LOW</source>
        <translation>BAS</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Ton gobelet</translation>
    </message>
    <message>
        <source>{name}’s cup</source>
        <translation>Gobelet de {name}</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your thumb. Then hold it to peek, whenever you like.</source>
        <translation>Tout le monde met un jeton au pot et secoue un dé à douze faces. Secoue ton gobelet avec le pouce. Ensuite, maintiens-le pour regarder quand tu veux.</translation>
    </message>
    <message>
        <source>Shake it with your thumb, or just tap it</source>
        <translation>Secoue-le du pouce, ou touche-le</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Tous les tours</translation>
    </message>
    <message>
        <source>This round’s discards</source>
        <translation>La défausse de la manche</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Secouer</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Maintenir&#xa0;: voir</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Chaque tour est noté ici.</translation>
    </message>
    <message>
        <source>The story of the {die}</source>
        <translation>L’histoire du {die}</translation>
    </message>
    <message>
        <source>It was held in turn by {names}.</source>
        <translation>Il est passé chez {names}.</translation>
    </message>
    <message>
        <source>The {die} began in {holder}’s cup.</source>
        <translation>Le {die} était d’abord chez {holder}.</translation>
    </message>
    <message>
        <source>The {die} never left {holder}’s cup.</source>
        <translation>Le {die} n’a jamais quitté {holder}.</translation>
    </message>
    <message>
        <source>{name} conjured up the {die}.</source>
        <translation>{name} a fait apparaître le {die}.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into their own cup.</source>
        <translation>{name} a sorti le {die} en secouant son gobelet.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into {holder}’s cup.</source>
        <translation>{name} a sorti le {die} en secouant chez {holder}.</translation>
    </message>
    <message>
        <source>You gave it away with {card}!</source>
        <translation>Tu l’as offert avec «&#xa0;{card}&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>{name} gave it away with {card}!</source>
        <translation>{name} l’a offert avec «&#xa0;{card}&#xa0;»&#xa0;!</translation>
    </message>
    <message>
        <source>You took it from {other} with {card}.</source>
        <translation>Tu l’as pris à {other} avec «&#xa0;{card}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} took it from {other} with {card}.</source>
        <translation>{name} l’a pris à {other} avec «&#xa0;{card}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} sent it to {winner} with {card}.</source>
        <translation>{name} l’a envoyé à {winner} avec «&#xa0;{card}&#xa0;».</translation>
    </message>
    <message>
        <source>You flipped to {side}, but would have won on {other}!</source>
        <translation>Tu as mis {side}, mais tu aurais gagné sur {other}&#xa0;!</translation>
    </message>
    <message>
        <source>{name} flipped to {side}, but would have won on {other}!</source>
        <translation>{name} a mis {side}, mais aurait gagné sur {other}&#xa0;!</translation>
    </message>
    <message>
        <source>You were one turn too late to flip to {other} and win.</source>
        <translation>Il t’a manqué un tour pour passer sur {other} et gagner.</translation>
    </message>
    <message>
        <source>{name} was one turn too late to flip to {other} and win.</source>
        <translation>Il a manqué un tour à {name} pour passer sur {other} et gagner.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost you the pot.</source>
        <translation>En passant sur {side}, {flipper} t’a coûté le pot.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost {name} the pot.</source>
        <translation>En passant sur {side}, {flipper} a coûté le pot à {name}.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} you would have won.</source>
        <translation>La pièce n’a pas bougé. Sur {other}, tu aurais gagné.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} {name} would have won.</source>
        <translation>La pièce n’a pas bougé. Sur {other}, {name} aurait gagné.</translation>
    </message>
    <message>
        <source>Who shuffles</source>
        <translation>Qui mélange</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes de la pioche</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Jetons par tête</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
</context>
<context>
    <name>CupScreen</name>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Somebody else first</source>
        <translation>Quelqu’un d’autre d’abord</translation>
    </message>
</context>
<context>
    <name>DealingScreen</name>
    <message>
        <source>Waiting for the deal…</source>
        <translation>On distribue…</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Bring in a file</source>
        <translation>Importer un fichier</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Start a new deck</source>
        <translation>Nouveau paquet</translation>
    </message>
</context>
<context>
    <name>DeckView</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Rename this deck</source>
        <translation>Renommer ce paquet</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exporter ce paquet</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Supprimer ce paquet</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Écrire une question</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Créer ma copie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n questions</source>
        <extracomment>English singular: %n question</extracomment>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message>
        <source>General</source>
        <translation>Générale</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personnelle</translation>
    </message>
    <message>
        <source>Sticky situation</source>
        <translation>Situation délicate</translation>
    </message>
    <message>
        <source>Reader&apos;s choice</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Pour adultes</translation>
    </message>
    <message>
        <source>{found} of {all}</source>
        <translation>{found} sur {all}</translation>
    </message>
    <message>
        <source>{all}. Choose a card to change it.</source>
        <translation>{all}. Choisis une carte pour la modifier.</translation>
    </message>
    <message>
        <source>No card has those words on it.</source>
        <translation>Aucune carte ne contient ces mots.</translation>
    </message>
    <message>
        <source>No cards yet. The best ones are about the people at your table.</source>
        <translation>Pas encore de cartes. Les meilleures parlent des gens à ta table.</translation>
    </message>
    <message>
        <source>Found no questions</source>
        <translation>Aucune question trouvée</translation>
    </message>
    <message>
        <source>Mend the list, and try again.</source>
        <translation>Corrige la liste et réessaie.</translation>
    </message>
    <message>
        <source>Your deck of this name has all of them already.</source>
        <translation>Ton paquet du même nom les contient déjà toutes.</translation>
    </message>
    <message>
        <source>You have a deck of this name, and the new ones will join it.</source>
        <translation>Tu as un paquet de ce nom&#xa0;: les nouvelles s’y ajouteront.</translation>
    </message>
    <message>
        <source>They will make a new deck. Nothing is saved until you say so.</source>
        <translation>Elles formeront un nouveau paquet. Rien n’est enregistré sans ton accord.</translation>
    </message>
    <message>
        <source>Found {questions}</source>
        <translation>Trouvé&#xa0;: {questions}</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Rien à ajouter</translation>
    </message>
    <message>
        <source>Add {questions}</source>
        <translation>Ajouter {questions}</translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <extracomment>English singular: %n skipped</extracomment>
        <translation>
            <numerusform>%n ignorée</numerusform>
            <numerusform>%n ignorées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <extracomment>English singular: %n to check</extracomment>
        <translation>
            <numerusform>%n à vérifier</numerusform>
            <numerusform>%n à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Skipped {place}</source>
        <translation>Ignoré&#xa0;: {place}</translation>
    </message>
    <message>
        <source>Check {place}</source>
        <translation>À vérifier&#xa0;: {place}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which players fill with their answers.</source>
        <extracomment>English singular: %n card has a ___, which players fill with their answers.</extracomment>
        <translation>
            <numerusform>%n carte a un ___, à remplir avec les réponses.</numerusform>
            <numerusform>%n cartes ont un ___, à remplir avec les réponses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which is filled with somebody’s name.</source>
        <extracomment>English singular: %n card has a ___, which is filled with somebody’s name.</extracomment>
        <translation>
            <numerusform>%n carte a un ___, à remplir avec un nom.</numerusform>
            <numerusform>%n cartes ont un ___, à remplir avec un nom.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as {first}.</source>
        <translation>C’est un doublon&#xa0;: voir {first}.</translation>
    </message>
    <message>
        <source>“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky.</source>
        <translation>«&#xa0;{category}&#xa0;» n’est pas une catégorie. Mets 1, 2 ou 3, ou générale, personnelle ou situation.</translation>
    </message>
    <message>
        <source>It has {length} characters, and a card holds {limit}.</source>
        <translation>Elle fait {length} caractères, et une carte en tient {limit}.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>Il n’y a aucun mot.</translation>
    </message>
    <message>
        <source>It has no question.</source>
        <translation>Il n’y a pas de question.</translation>
    </message>
    <message>
        <source>It asks for {count} answers, and players write one.</source>
        <translation>Elle demande {count} réponses, et on n’en écrit qu’une.</translation>
    </message>
    <message>
        <source>It looks like a title or a note, not a question.</source>
        <translation>On dirait un titre ou une note, pas une question.</translation>
    </message>
    <message>
        <source>Some of its letters were lost when the file was saved.</source>
        <translation>Des lettres ont été perdues à l’enregistrement du fichier.</translation>
    </message>
    <message>
        <source>The spreadsheet shows an error here. Type an apostrophe before the question.</source>
        <translation>Le tableur affiche une erreur ici. Tape une apostrophe avant la question.</translation>
    </message>
    <message>
        <source>It runs over into the next column. Put quotation marks round the question.</source>
        <translation>Elle déborde sur la colonne suivante. Mets la question entre guillemets.</translation>
    </message>
    <message>
        <source>It opens a quotation mark and never closes it.</source>
        <translation>Un guillemet est ouvert et jamais fermé.</translation>
    </message>
    <message>
        <source>This sheet has no column of questions.</source>
        <translation>Cette feuille n’a pas de colonne de questions.</translation>
    </message>
    <message>
        <source>It is an answer, not a question.</source>
        <translation>C’est une réponse, pas une question.</translation>
    </message>
    <message>
        <source>It is missing in this deck’s language, {language}.</source>
        <translation>Elle manque dans la langue de ce paquet ({language}).</translation>
    </message>
    <message>
        <source>It has no blank for a name, so it is not filed as personal.</source>
        <translation>Sans blanc pour un nom, elle n’est pas classée comme personnelle.</translation>
    </message>
    <message>
        <source>It has a blank for a name, so it is filed as personal.</source>
        <translation>Avec son blanc pour un nom, elle est classée comme personnelle.</translation>
    </message>
    <message>
        <source>Topics such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Les thèmes comme «&#xa0;{category}&#xa0;» ne sont pas des catégories&#xa0;: la formulation décide.</translation>
    </message>
    <message>
        <source>Groups such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Les groupes comme «&#xa0;{category}&#xa0;» ne sont pas des catégories&#xa0;: la formulation décide.</translation>
    </message>
    <message>
        <source>The file has several languages. Kept: {kept}. Left out: {others}.</source>
        <translation>Le fichier a plusieurs langues. Gardé&#xa0;: {kept}. Ignoré&#xa0;: {others}.</translation>
    </message>
    <message>
        <source>The list “{name}” is left out, because it is not the list of questions.</source>
        <translation>La liste «&#xa0;{name}&#xa0;» est ignorée, car ce n’est pas celle des questions.</translation>
    </message>
    <message>
        <source>This is read as a table, and the columns without questions are left out.</source>
        <translation>C’est lu comme un tableau, et les colonnes sans questions sont ignorées.</translation>
    </message>
    <message>
        <source>Its blank is for the answer, so it is shown as “…”. Cards like this: {count}.</source>
        <translation>Son blanc attend la réponse et devient «&#xa0;…&#xa0;». Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The “@” is taken as a blank for a name. Cards like this: {count}.</source>
        <translation>Le «&#xa0;@&#xa0;» sert de blanc pour un nom. Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>It names two players, but one name fills every blank. Cards like this: {count}.</source>
        <translation>Elle cite deux personnes, mais un seul nom remplit tous les blancs. Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Its formatting codes are turned into plain text. Cards like this: {count}.</source>
        <translation>Sa mise en forme devient du texte simple. Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>It ran over several lines, which are joined. Cards like this: {count}.</source>
        <translation>Ses lignes ont été réunies en une seule. Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Its choices are joined to the question. Cards like this: {count}.</source>
        <translation>Ses choix sont ajoutés à la question. Cartes de ce genre&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>An empty category is taken from the rows above, as under a merged cell.</source>
        <translation>Une catégorie vide reprend celle du dessus, comme dans une cellule fusionnée.</translation>
    </message>
    <message>
        <source>Question marks stand where letters may have been lost. Save it as UTF-8.</source>
        <translation>Des points d’interrogation remplacent peut-être des lettres perdues. Enregistre en UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say how its letters are stored. Check that they are right.</source>
        <translation>Le fichier n’indique pas son encodage. Vérifie que les lettres sont bonnes.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Le fichier est illisible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>There are no questions in it.</source>
        <translation>Il ne contient aucune question.</translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the most that a deck may be.</source>
        <translation>Il dépasse {limit} Mo, le maximum pour un paquet.</translation>
    </message>
    <message>
        <source>It has more than {limit} questions, the most that a deck may have.</source>
        <translation>Il a plus de {limit} questions, le maximum pour un paquet.</translation>
    </message>
    <message>
        <source>It has lists within lists more than {limit} deep, which no deck has.</source>
        <translation>Ses listes s’emboîtent sur plus de {limit} niveaux, ce qu’aucun paquet ne fait.</translation>
    </message>
    <message>
        <source>It unpacks to far more than a deck may hold.</source>
        <translation>Décompressé, il est bien trop gros pour un paquet.</translation>
    </message>
    <message>
        <source>It is not a list of questions. Save it as plain text, CSV, xlsx or ods.</source>
        <translation>Ce n’est pas une liste de questions. Enregistre en texte brut, CSV, xlsx ou ods.</translation>
    </message>
    <message>
        <source>It is an older or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>C’est un fichier Office ancien ou protégé par mot de passe. Enregistre-le en xlsx ou CSV.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>Le classeur est abîmé ou a un mot de passe. Réenregistre-le en xlsx ou CSV.</translation>
    </message>
    <message>
        <source>Its letters are stored in a way that cannot be told. Save it again as UTF-8.</source>
        <translation>Son encodage est impossible à deviner. Réenregistre-le en UTF-8.</translation>
    </message>
    <message>
        <source>The letters on {place} are damaged or in another encoding. Save it as UTF-8.</source>
        <translation>Des lettres sont abîmées ou dans un autre encodage ({place}). Enregistre en UTF-8.</translation>
    </message>
    <message>
        <source>It is not valid {format}: see {place}.</source>
        <translation>Ce n’est pas du {format} valide&#xa0;: voir {place}.</translation>
    </message>
    <message>
        <source>Several columns could hold the questions. Write “Question” above the right one.</source>
        <translation>Plusieurs colonnes pourraient contenir les questions. Écris «&#xa0;Question&#xa0;» au-dessus de la bonne.</translation>
    </message>
    <message>
        <source>It holds data, but no list of questions.</source>
        <translation>Il contient des données, mais pas de liste de questions.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of WhatGUI. Update WhatGUI to open it.</source>
        <translation>Il vient d’un WhatGUI plus récent. Mets WhatGUI à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The deck is damaged: {cause}.</source>
        <translation>Le paquet est abîmé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>This deck has that question already.</source>
        <translation>Ce paquet a déjà cette question.</translation>
    </message>
    <message>
        <source>This deck cannot be changed. Make your own copy of it first.</source>
        <translation>Ce paquet ne peut pas être modifié. Crée d’abord ta copie.</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}. Nothing was changed.</source>
        <translation>Enregistrement impossible&#xa0;: {cause}. Rien n’a changé.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>item {number}</source>
        <translation>élément {number}</translation>
    </message>
    <message>
        <source>sheet “{part}”, row {number}</source>
        <translation>feuille «&#xa0;{part}&#xa0;», ligne {number}</translation>
    </message>
    <message>
        <source>“{part}”, item {number}</source>
        <translation>«&#xa0;{part}&#xa0;», élément {number}</translation>
    </message>
</context>
<context>
    <name>DecksDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Edit or add decks</source>
        <translation>Gérer les paquets</translation>
    </message>
    <message>
        <source>Plenty of every kind of question for a whole game.</source>
        <translation>Assez de questions de chaque sorte pour toute une partie.</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Bring in questions</source>
        <translation>Importer des questions</translation>
    </message>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listes et tableurs</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Questions collées</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Ta liste</translation>
    </message>
    <message>
        <source>Copy your questions first, one on each line. Then paste.</source>
        <translation>Copie d’abord tes questions, une par ligne. Puis colle-les.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation>Ça n’a pas marché</translation>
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
        <translation>La défausse de la manche</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>The log is in {folder}</source>
        <translation>Le journal est dans {folder}</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>PROBLÈME</translation>
    </message>
    <message>
        <source>note</source>
        <translation>remarque</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>This network has only IPv6</source>
        <translation>Ce réseau n’a que l’IPv6</translation>
    </message>
    <message>
        <source>WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot.</source>
        <translation>WhatGUI a besoin de l’IPv4. Essaie un autre Wi-Fi, ou un partage de connexion.</translation>
    </message>
    <message>
        <source>This network does not let laptops search</source>
        <translation>Ce réseau empêche les ordis de chercher</translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows. If that fails too, use a phone’s hotspot.</source>
        <translation>Tape l’adresse affichée chez l’hôte. Si ça échoue aussi, utilise un partage de connexion.</translation>
    </message>
    <message>
        <source>WhatGUI is kept to some networks</source>
        <translation>WhatGUI est limité à certains réseaux</translation>
    </message>
    <message>
        <source>It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:</source>
        <translation>Il a été lancé avec --interface ou WHATGUI_INTERFACES, et ne voit de tables qu’ici&#xa0;:</translation>
    </message>
    <message>
        <source>This laptop is not on a network</source>
        <translation>Cet ordi n’est sur aucun réseau</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.</source>
        <translation>Rejoins le même Wi-Fi que tes amis. Pas besoin d’Internet&#xa0;: un partage de connexion suffit.</translation>
    </message>
    <message>
        <source>The network gave this laptop no address</source>
        <translation>Le réseau n’a pas donné d’adresse à cet ordi</translation>
    </message>
    <message>
        <source>Unless you are joined by a cable alone, leave the Wi-Fi and join it again.</source>
        <translation>Sauf si vous êtes reliés par un simple câble, quitte le Wi-Fi et reconnecte-toi.</translation>
    </message>
    <message>
        <source>This laptop is on a network</source>
        <translation>Cet ordi est sur un réseau</translation>
    </message>
    <message>
        <source>Your friends’ addresses should begin with the same numbers as yours.</source>
        <translation>Les adresses de tes amis devraient commencer par les mêmes nombres que la tienne.</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Câble</translation>
    </message>
    <message>
        <source>Virtual machines</source>
        <translation>Machines virtuelles</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Cet ordi seulement</translation>
    </message>
    <message>
        <source>A VPN is on</source>
        <translation>Un VPN est actif</translation>
    </message>
    <message>
        <source>Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off for the evening, or let it allow the local network.</source>
        <translation>Certains VPN cachent les ordis voisins. S’il manque une table, coupe le VPN pour la soirée, ou autorises-y le réseau local.</translation>
    </message>
    <message>
        <source>This laptop may not send to the network</source>
        <translation>Cet ordi n’a pas le droit d’émettre sur le réseau</translation>
    </message>
    <message>
        <source>This laptop does not hear its own search</source>
        <translation>Cet ordi n’entend pas sa propre recherche</translation>
    </message>
    <message>
        <source>Its firewall is probably in the way.</source>
        <translation>Son pare-feu bloque sans doute.</translation>
    </message>
    <message>
        <source>It can search for tables</source>
        <translation>Il peut chercher des tables</translation>
    </message>
    <message>
        <source>The search was sent without any trouble.</source>
        <translation>La recherche est partie sans problème.</translation>
    </message>
    <message>
        <source>It can host a table</source>
        <translation>Il peut ouvrir une table</translation>
    </message>
    <message>
        <source>WhatGUI can listen on port {port}.</source>
        <translation>WhatGUI peut écouter sur le port {port}.</translation>
    </message>
    <message>
        <source>Port {port} is taken or forbidden</source>
        <translation>Le port {port} est pris ou interdit</translation>
    </message>
    <message>
        <source>You can join any table. If you host, friends will not see yours by themselves: they can type the address that your screen shows.</source>
        <translation>Tu peux rejoindre toute table. Si tu en ouvres une, tes amis ne la verront pas tout seuls&#xa0;: ils peuvent taper l’adresse affichée sur ton écran.</translation>
    </message>
    <message>
        <source>{name}’s table runs a newer WhatGUI</source>
        <translation>La table de {name} a un WhatGUI plus récent</translation>
    </message>
    <message>
        <source>Update WhatGUI on this laptop to join it.</source>
        <translation>Mets WhatGUI à jour sur cet ordi pour la rejoindre.</translation>
    </message>
    <message>
        <source>{name}’s table runs an older WhatGUI</source>
        <translation>La table de {name} a un WhatGUI plus ancien</translation>
    </message>
    <message>
        <source>{name} must update WhatGUI.</source>
        <translation>{name} doit mettre WhatGUI à jour.</translation>
    </message>
    <message>
        <source>{name}’s table is on this laptop</source>
        <translation>La table de {name} est sur cet ordi</translation>
    </message>
    <message>
        <source>Friends who cannot see it can type {address}. If they still cannot connect, let them through this laptop’s firewall.</source>
        <translation>Les amis qui ne la voient pas peuvent taper {address}. Si ça ne marche toujours pas, laisse-les passer le pare-feu de cet ordi.</translation>
    </message>
    <message>
        <source>Found {name}’s table, but cannot connect</source>
        <translation>Table de {name} trouvée, mais connexion impossible</translation>
    </message>
    <message>
        <source>The firewall on {name}’s laptop is in the way. “Check the network” in the menu there, or “whatgui doctor”, shows the steps for that laptop.

Or let somebody else host. Only the host’s laptop has to take calls.</source>
        <translation>Le pare-feu de l’ordi de {name} bloque. «&#xa0;Vérifier le réseau&#xa0;» dans son menu, ou «&#xa0;whatgui doctor&#xa0;», donne la marche à suivre.

Ou laisse quelqu’un d’autre ouvrir la table. Seul l’ordi de l’hôte doit accepter les connexions.</translation>
    </message>
    <message>
        <source>{name}’s table answers</source>
        <translation>La table de {name} répond</translation>
    </message>
    <message>
        <source>It is at {address}, and nothing is in the way. Go back and join it.</source>
        <translation>Elle est à l’adresse {address}, et rien ne bloque. Reviens en arrière et rejoins-la.</translation>
    </message>
    <message>
        <source>Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must click Host. If somebody has, type the address that their screen shows.</source>
        <translation>On entend d’autres ordis avec WhatGUI&#xa0;: ce Wi-Fi convient. Quelqu’un doit cliquer sur «&#xa0;Ouvrir une table&#xa0;». Si c’est fait, tape l’adresse affichée sur son écran.</translation>
    </message>
    <message>
        <source>Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try typing the address that their screen shows.

Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. A phone’s hotspot gets round the first.</source>
        <translation>Vérifie que quelqu’un a cliqué sur «&#xa0;Ouvrir une table&#xa0;», et que tu es sur son Wi-Fi. Puis essaie de taper l’adresse affichée sur son écran.

Les réseaux invités, à l’hôtel ou au café, isolent les ordis, et un VPN aussi parfois. Un partage de connexion règle le premier cas.</translation>
    </message>
    <message>
        <source>A firewall can hide a table too, the host’s above all. On this laptop:</source>
        <translation>Un pare-feu peut aussi cacher une table, surtout celui de l’hôte. Sur cet ordi&#xa0;:</translation>
    </message>
    <message>
        <source>No table answers</source>
        <translation>Aucune table ne répond</translation>
    </message>
    <message>
        <source>1. Open Windows Security, then Firewall &amp; network protection.
2. Choose “Allow an app through firewall”, then Change settings.
3. Tick WhatGUI (or Python), under both Private and Public.</source>
        <translation>1. Ouvre Sécurité Windows, puis Pare-feu et protection du réseau.
2. Choisis «&#xa0;Autoriser une application via le pare-feu&#xa0;», puis Modifier les paramètres.
3. Coche WhatGUI (ou Python), sous Privé et sous Public.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Network, Firewall and Options.
2. Turn off “Block all incoming connections”.
3. Set WhatGUI (or Python) to “Allow incoming connections”.</source>
        <translation>1. Ouvre Réglages Système, puis Réseau, Coupe-feu et Options.
2. Désactive «&#xa0;Bloquer toutes les connexions entrantes&#xa0;».
3. Règle WhatGUI (ou Python) sur «&#xa0;Autoriser les connexions entrantes&#xa0;».</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Privacy &amp; Security, then Local Network.
2. Turn on WhatGUI (or Terminal, if you start it from there).
3. Quit WhatGUI, and open it again.</source>
        <translation>1. Ouvre Réglages Système, puis Confidentialité et sécurité, puis Réseau local.
2. Active WhatGUI (ou Terminal, si tu le lances de là).
3. Quitte WhatGUI, puis rouvre-le.</translation>
    </message>
    <message>
        <source>1. Turn off any VPN, or let it allow the local network.
2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.</source>
        <translation>1. Coupe tout VPN, ou autorises-y le réseau local.
2. Si un pare-feu ou un logiciel de sécurité bloque le trafic sortant, autorises-y WhatGUI.</translation>
    </message>
    <message>
        <source>In any firewall, open UDP and TCP ports {first} to {last}.</source>
        <translation>Dans tout pare-feu, ouvre les ports UDP et TCP {first} à {last}.</translation>
    </message>
    <message>
        <source>In a terminal, type:</source>
        <translation>Dans un terminal, tape&#xa0;:</translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Pourquoi je ne vois pas la table&#xa0;?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Copy findings and log</source>
        <translation>Copier bilan et journal</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Revérifier</translation>
    </message>
    <message>
        <source>Listening for tables</source>
        <translation>À l’écoute des tables</translation>
    </message>
    <message>
        <source>This takes a few seconds. It helps if a friend has clicked Host.</source>
        <translation>Ça prend quelques secondes. C’est mieux si quelqu’un a déjà ouvert une table.</translation>
    </message>
    <message>
        <source>Copied. It holds no answers, dice or secret keys.</source>
        <translation>Copié. Il n’y a ni réponses, ni dés, ni clés secrètes.</translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Friends on this Wi-Fi appear here as soon as they open WhatGUI.</source>
        <translation>Tes amis sur ce Wi-Fi apparaissent ici dès qu’ils ouvrent WhatGUI.</translation>
    </message>
    <message>
        <source>Let everybody in</source>
        <translation>Ouvrir à tout le monde</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>À la porte</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>A laptop is missing? They can type:</source>
        <translation>Il manque un ordi&#xa0;? L’adresse&#xa0;:</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Cet ordi n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi</source>
        <translation>Rejoins le Wi-Fi</translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} frappe à la porte</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>GameBox</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} personnes</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>De {fewest} à {most} personnes</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rounds that did not fit: {count}</source>
        <translation>Manches qui ne tenaient pas&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Enregistré sous {name}</translation>
    </message>
    <message>
        <source>It could not be saved there: {why}. Try another folder.</source>
        <translation>Impossible d’enregistrer ici&#xa0;: {why}. Essaie un autre dossier.</translation>
    </message>
    <message>
        <source>Save the keepsake</source>
        <translation>Garder le souvenir</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Trophées</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>Les manches</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>No games yet.
Finish one, and its keepsake will be here.</source>
        <translation>Pas encore de partie.
Finis-en une, et son souvenir sera ici.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Enregistrer en page web</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Enregistrer en image</translation>
    </message>
    <message>
        <source>Not all games could be stored; the disk may be full. Save them elsewhere.</source>
        <translation>Certaines parties n’ont pas pu être gardées&#xa0;; le disque est peut-être plein. Enregistre-les ailleurs.</translation>
    </message>
    <message>
        <source>Games that are damaged or from a newer WhatGUI, and not shown: {count}</source>
        <translation>Parties masquées, car abîmées ou d’un WhatGUI plus récent&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Pick a game to open its keepsake.</source>
        <translation>Choisis une partie pour ouvrir son souvenir.</translation>
    </message>
    <message>
        <source>It goes from this laptop for good. The other players keep theirs.</source>
        <translation>Elle disparaît de cet ordi pour de bon. Les autres gardent la leur.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>It could not be deleted: {why}</source>
        <translation>Suppression impossible&#xa0;: {why}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Same as this laptop</source>
        <translation>Comme cet ordi</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message numerus="yes">
        <source>%n playing now</source>
        <extracomment>English singular: %n playing now</extracomment>
        <translation>
            <numerusform>%n en jeu</numerusform>
            <numerusform>%n en jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the table</source>
        <extracomment>English singular: %n at the table</extracomment>
        <translation>
            <numerusform>%n à table</numerusform>
            <numerusform>%n à table</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Party games for laptops round one table</source>
        <translation>Des jeux d’ambiance pour ordis autour d’une table</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Ouvrir une table</translation>
    </message>
    <message>
        <source>Play on this laptop</source>
        <translation>Jouer sur cet ordi</translation>
    </message>
    <message>
        <source>Practise with bots</source>
        <translation>Jouer avec des bots</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Type your name, so that the host can see you and let you in.</source>
        <translation>Tape ton nom, pour que l’hôte te voie et te fasse entrer.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Hosting anew replaces it.</source>
        <translation>Une nouvelle table la remplace.</translation>
    </message>
    <message>
        <source>Your last table</source>
        <translation>Ta dernière table</translation>
    </message>
    <message>
        <source>{game} · Round {round}
Hosting anew replaces it.</source>
        <translation>{game} · Manche {round}
Une nouvelle table la remplace.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Partie en cours</translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation>Oublier cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be resumed after.</source>
        <translation>Tu ne pourras plus la reprendre.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>L’oublier</translation>
    </message>
    <message>
        <source>Pick a game. It is a short one, and starts at once.</source>
        <translation>Choisis un jeu. La partie est courte et démarre aussitôt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A new table replaces the unfinished game on this laptop.</source>
        <translation>Une nouvelle table remplace la partie en cours sur cet ordi.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Repartir de zéro&#xa0;?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>La remplacer</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Règles de base</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Au hasard</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>___ is for the answer</source>
        <translation>___ attend la réponse</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Nom du paquet</translation>
    </message>
    <message>
        <source>The deck’s name</source>
        <translation>Nom du paquet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>{name} invites you to play</source>
        <translation>{name} t’invite à jouer</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>M’asseoir</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
</context>
<context>
    <name>KeepsakeView</name>
    <message>
        <source>The rounds</source>
        <translation>Les manches</translation>
    </message>
</context>
<context>
    <name>LeavePrompt</name>
    <message>
        <source>Who takes the table?</source>
        <translation>Qui reprend la table&#xa0;?</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Close WhatGUI?</source>
        <translation>Fermer WhatGUI&#xa0;?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Quitter la table&#xa0;?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Pick the laptop that carries on. This round starts again there.</source>
        <translation>Choisis l’ordi qui prend le relais. La manche y recommencera.</translation>
    </message>
    <message>
        <source>Pick the laptop that carries on as the host.</source>
        <translation>Choisis l’ordi qui devient l’hôte.</translation>
    </message>
    <message>
        <source>The game stops here. It is saved, and Home will offer to resume it.</source>
        <translation>La partie s’arrête là. Elle est enregistrée, et tu pourras la reprendre depuis l’accueil.</translation>
    </message>
    <message>
        <source>The table closes for everybody.</source>
        <translation>La table ferme pour tout le monde.</translation>
    </message>
    <message>
        <source>Your seats are kept. Open WhatGUI again to go back to them.</source>
        <translation>Vos places sont gardées. Rouvre WhatGUI pour les retrouver.</translation>
    </message>
    <message>
        <source>Everybody who plays on this laptop leaves with you.</source>
        <translation>Tout le monde sur cet ordi part avec toi.</translation>
    </message>
    <message>
        <source>Your seat is kept. Open WhatGUI again to go back to it.</source>
        <translation>Ta place est gardée. Rouvre WhatGUI pour la retrouver.</translation>
    </message>
    <message>
        <source>The game goes on without you, and a bot may play your seat.</source>
        <translation>La partie continue sans toi, et un bot pourra te remplacer.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>LibraryView</name>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Got a list of your own? Drop the file anywhere on this window.</source>
        <translation>Tu as ta propre liste&#xa0;? Dépose le fichier n’importe où dans cette fenêtre.</translation>
    </message>
    <message>
        <source>They’re in, and ticked for the next game.</source>
        <translation>Ajoutées, et cochées pour la prochaine partie.</translation>
    </message>
    <message>
        <source>They’re in. Tick this deck in the lobby to play with it.</source>
        <translation>Ajoutées. Coche ce paquet dans le salon pour jouer avec.</translation>
    </message>
    <message>
        <source>{file} is left out. {why}</source>
        <translation>{file} est ignoré. {why}</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Un nouveau paquet</translation>
    </message>
    <message>
        <source>Our questions</source>
        <translation>Nos questions</translation>
    </message>
    <message>
        <source>{name}, my way</source>
        <translation>{name}, à ma façon</translation>
    </message>
    <message>
        <source>This copy is yours to change.</source>
        <translation>Tu peux modifier cette copie.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau nom</translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation>«&#xa0;{name}&#xa0;» est supprimé. «&#xa0;Annuler&#xa0;» le ramène.</translation>
    </message>
    <message>
        <source>Change this card</source>
        <translation>Modifier cette carte</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Une nouvelle carte</translation>
    </message>
    <message>
        <source>The card is deleted. Undo brings it back.</source>
        <translation>La carte est supprimée. «&#xa0;Annuler&#xa0;» la ramène.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>WhatGUI deck</source>
        <translation>Paquet WhatGUI</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Pour un tableur</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exporter ce paquet</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
</context>
<context>
    <name>LineupDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>the host’s own</source>
        <translation>celles de l’hôte</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Going through the questions…</source>
        <translation>Lecture des questions…</translation>
    </message>
    <message>
        <source>{deck} lends what is missing: {categories}.</source>
        <translation>{deck} prête ce qui manque&#xa0;: {categories}.</translation>
    </message>
    <message>
        <source>Too few, so some will come round again: {categories}.</source>
        <translation>Trop peu, donc certaines reviendront&#xa0;: {categories}.</translation>
    </message>
    <message>
        <source>Pick who plays</source>
        <translation>Choisir qui joue</translation>
    </message>
    <message>
        <source>More players than seats</source>
        <translation>Plus de monde que de places</translation>
    </message>
    <message>
        <source>Pick who plays this game. The others watch, and keep their places.</source>
        <translation>Choisis qui joue cette partie. Les autres regardent et restent à table.</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Plus de manches</translation>
    </message>
    <message>
        <source>More questions than rounds</source>
        <translation>Plus de questions que de manches</translation>
    </message>
    <message numerus="yes">
        <source>%n were slipped in, and each needs a round of its own.</source>
        <extracomment>English singular: %n was slipped in, and needs a round of its own.</extracomment>
        <translation>
            <numerusform>%n a été glissée, et il lui faut sa manche.</numerusform>
            <numerusform>%n ont été glissées, et il faut une manche pour chacune.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are knocking</source>
        <extracomment>English singular: %n is knocking</extracomment>
        <translation>
            <numerusform>%n personne frappe</numerusform>
            <numerusform>%n personnes frappent</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} frappe à la porte</translation>
    </message>
    <message>
        <source>Let them in at the door, or turn them away.</source>
        <translation>Ouvre la porte, ou refuse.</translation>
    </message>
    <message>
        <source>One table is enough for everybody. Join theirs?</source>
        <translation>Une table suffit pour tout le monde. Rejoindre l’autre&#xa0;?</translation>
    </message>
    <message>
        <source>One table is enough. Call them over to yours.</source>
        <translation>Une table suffit. Fais venir les autres à la tienne.</translation>
    </message>
    <message>
        <source>{name} is hosting too</source>
        <translation>{name} a aussi une table</translation>
    </message>
    <message>
        <source>Waiting for the game to start</source>
        <translation>La partie va commencer</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>On attend que {name} lance la partie</translation>
    </message>
    <message>
        <source>You are watching. The host can give you a seat.</source>
        <translation>Tu regardes. L’hôte peut te donner une place.</translation>
    </message>
    <message>
        <source>You sit this game out, and keep your place for the next.</source>
        <translation>Tu passes cette partie, et gardes ta place pour la suivante.</translation>
    </message>
    <message>
        <source>You’re in! Meanwhile, slip in a question of your own.</source>
        <translation>Tu y es&#xa0;! En attendant, glisse une question à toi.</translation>
    </message>
    <message>
        <source>You’re in! Make yourself comfortable.</source>
        <translation>Tu y es&#xa0;! Mets-toi à l’aise.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more players</source>
        <extracomment>English singular: Needs %n more player</extracomment>
        <translation>
            <numerusform>Il manque %n personne</numerusform>
            <numerusform>Il manque %n personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many are sitting out. Change who plays.</source>
        <translation>Trop de monde sur le banc. Change qui joue.</translation>
    </message>
    <message>
        <source>Invite friends as they appear at the door, or add a bot.</source>
        <translation>Invite tes amis dès qu’ils sont à la porte, ou ajoute un bot.</translation>
    </message>
    <message>
        <source>Gather your players</source>
        <translation>Rassemble ta bande</translation>
    </message>
    <message>
        <source>Away: {names}. Wait for them, or click a seat to remove it.</source>
        <translation>Hors ligne&#xa0;: {names}. Attends, ou clique sur une place pour la libérer.</translation>
    </message>
    <message>
        <source>Drag the seats into the order of your real table.</source>
        <translation>Fais glisser les places dans l’ordre de votre vraie table.</translation>
    </message>
    <message>
        <source>Start when everybody is here</source>
        <translation>Lance quand tout le monde est là</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Relax</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Futé</translation>
    </message>
    <message>
        <source>Usually {low} to {high} min</source>
        <translation>En général {low} à {high} min</translation>
    </message>
    <message>
        <source>About {minutes} min</source>
        <translation>Environ {minutes} min</translation>
    </message>
    <message numerus="yes">
        <source>About %n minutes</source>
        <extracomment>English singular: About %n minute</extracomment>
        <translation>
            <numerusform>Environ %n minute</numerusform>
            <numerusform>Environ %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>No house rules.</source>
        <translation>Pas de règles maison.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partie courte</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Chrono</translation>
    </message>
    <message numerus="yes">
        <source>{names} have a WhatGUI that is too old for: {features}.</source>
        <extracomment>English singular: {names}’s WhatGUI is too old for: {features}.</extracomment>
        <translation>
            <numerusform>Le WhatGUI de {names} est trop ancien pour&#xa0;: {features}.</numerusform>
            <numerusform>{names} ont un WhatGUI trop ancien pour&#xa0;: {features}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Glisser une question</translation>
    </message>
    <message>
        <source>It is sure to come up, and nobody is told who wrote it.
Type ___ where a name should go.</source>
        <translation>Elle sortira à coup sûr, et personne ne saura qui l’a écrite.
Tape ___ à la place d’un nom.</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Ta question</translation>
    </message>
    <message>
        <source>What would ___ never lend to anybody?</source>
        <translation>Qu’est-ce que ___ ne prêterait jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Slip it in</source>
        <translation>La glisser</translation>
    </message>
    <message>
        <source>Take back question {number}</source>
        <translation>Reprendre la question {number}</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Maintenir&#xa0;: voir</translation>
    </message>
    <message>
        <source>That one is in already.</source>
        <translation>Celle-là y est déjà.</translation>
    </message>
    <message>
        <source>Your hand is full. Take one back to make room.</source>
        <translation>Ta main est pleine. Reprends-en une pour faire de la place.</translation>
    </message>
    <message>
        <source>How we play</source>
        <translation>Nos règles</translation>
    </message>
    <message>
        <source>Mix the decks</source>
        <translation>Combiner les paquets</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n picked for {most} seats. The others keep their places.</source>
        <extracomment>English singular: %n picked for {most} seats. The others keep their places.</extracomment>
        <translation>
            <numerusform>%n personne pour {most} places. Les autres restent à table.</numerusform>
            <numerusform>%n personnes pour {most} places. Les autres restent à table.</numerusform>
        </translation>
    </message>
    <message>
        <source>How well should this bot play?</source>
        <translation>Quel niveau pour ce bot&#xa0;?</translation>
    </message>
    <message>
        <source>Striking out a name puts a number in its place.
Whoever is removed can knock again.</source>
        <translation>Un nom rayé est remplacé par un numéro.
Une personne retirée peut frapper à nouveau.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Change who plays</source>
        <translation>Changer qui joue</translation>
    </message>
    <message>
        <source>Join their table instead</source>
        <translation>Rejoindre l’autre table</translation>
    </message>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Ajouter quelqu’un sur cet ordi</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Glisser une question</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>On mélange…</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>Sur le banc</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Victoires ce soir&#xa0;: {wins}</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Click for more.</source>
        <translation>Fais glisser, ou utilise les flèches. Clique pour plus d’options.</translation>
    </message>
</context>
<context>
    <name>LocalPlayersCard</name>
    <message>
        <source>Who plays on this laptop?</source>
        <translation>Qui joue sur cet ordi&#xa0;?</translation>
    </message>
    <message>
        <source>You pass it round, and each of you sees only your own secrets.</source>
        <translation>Vous le faites passer, et personne ne voit les secrets des autres.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À table</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Toc, toc…</translation>
    </message>
    <message>
        <source>Take {name} off</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>Played here before</source>
        <translation>Ont déjà joué ici</translation>
    </message>
    <message>
        <source>Add {name} again</source>
        <translation>Rajouter {name}</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Red heart</source>
        <translation>Cœur rouge</translation>
    </message>
    <message>
        <source>Blue fish</source>
        <translation>Poisson bleu</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Étoile jaune</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Feuille verte</translation>
    </message>
    <message>
        <source>Purple moon</source>
        <translation>Lune violette</translation>
    </message>
    <message>
        <source>Orange cat</source>
        <translation>Chat orange</translation>
    </message>
    <message>
        <source>Turquoise bolt</source>
        <translation>Éclair turquoise</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Fleur rose</translation>
    </message>
    <message>
        <source>White ghost</source>
        <translation>Fantôme blanc</translation>
    </message>
    <message>
        <source>Lime note</source>
        <translation>Note vert citron</translation>
    </message>
    <message>
        <source>Indigo rocket</source>
        <translation>Fusée indigo</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Champignon marron</translation>
    </message>
    <message>
        <source>Magenta gem</source>
        <translation>Gemme magenta</translation>
    </message>
    <message>
        <source>Ice-blue cloud</source>
        <translation>Nuage bleu glacier</translation>
    </message>
    <message>
        <source>Mint tree</source>
        <translation>Arbre menthe</translation>
    </message>
    <message>
        <source>Peach paw</source>
        <translation>Patte pêche</translation>
    </message>
    <message>
        <source>Grey boat</source>
        <translation>Bateau gris</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Son niveau</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Rayer le nom</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>MoveControls</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Put this name in the blank</source>
        <translation>Mettre ce nom dans le blanc</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The deck’s name</source>
        <translation>Nom du paquet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Call it that</source>
        <translation>Valider</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Choose your colour</source>
        <translation>Choisis ta couleur</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Comment tu t’appelles&#xa0;?</translation>
    </message>
    <message>
        <source>Pick your piece</source>
        <translation>Choisis ton pion</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This laptop has no voice for {language}. Add one in the system’s settings.</source>
        <translation>Cet ordi n’a pas de voix pour cette langue&#xa0;: {language}. Ajoutes-en une dans les réglages du système.</translation>
    </message>
    <message>
        <source>The narrator is on.</source>
        <translation>La voix off est activée.</translation>
    </message>
</context>
<context>
    <name>NearbyPanel</name>
    <message>
        <source>Tables nearby</source>
        <translation>Tables à proximité</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Par adresse</translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation>L’adresse de la table</translation>
    </message>
    <message>
        <source>Address on the host’s screen</source>
        <translation>Adresse affichée chez l’hôte</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Pourquoi je ne vois pas la table&#xa0;?</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Table de {name}</translation>
    </message>
    <message>
        <source>It runs a newer WhatGUI. Update this laptop to join.</source>
        <translation>Son WhatGUI est plus récent. Mets le tien à jour pour la rejoindre.</translation>
    </message>
    <message>
        <source>It runs an older WhatGUI. Its host must update.</source>
        <translation>Son WhatGUI est plus ancien. L’hôte doit le mettre à jour.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Que faire&#xa0;?</translation>
    </message>
    <message>
        <source>Found, but cannot connect</source>
        <translation>Trouvée, mais connexion impossible</translation>
    </message>
    <message>
        <source>Going back to your seat…</source>
        <translation>Retour à ta place…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Knocking… The host will let you in.</source>
        <translation>Toc, toc… L’hôte va t’ouvrir.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Your knock shows on the host’s screen.</source>
        <translation>L’hôte voit que tu frappes à la porte.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Prends une chaise</translation>
    </message>
    <message>
        <source>Join to play, or just watch.</source>
        <translation>Viens jouer, ou juste regarder.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Pas de réseau</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet. You can practise with bots meanwhile.</source>
        <translation>Rejoins le même Wi-Fi que tes amis. Pas besoin d’Internet. En attendant, entraîne-toi avec des bots.</translation>
    </message>
    <message>
        <source>This Wi-Fi will not do</source>
        <translation>Ce Wi-Fi ne convient pas</translation>
    </message>
    <message>
        <source>Ask for the address</source>
        <translation>Demande l’adresse</translation>
    </message>
    <message>
        <source>This laptop may not use the network</source>
        <translation>Cet ordi n’a pas accès au réseau</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Pas encore de table</translation>
    </message>
    <message>
        <source>Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall can hide a table. The address on the host’s screen may still work.</source>
        <translation>Quelqu’un a ouvert une table sur ce Wi-Fi&#xa0;? Un réseau invité, un VPN ou un pare-feu peut la cacher. L’adresse affichée chez l’hôte peut quand même marcher.</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>Recherche de tables…</translation>
    </message>
    <message>
        <source>When a friend on this Wi-Fi hosts, their table appears here.</source>
        <translation>Quand quelqu’un ouvre une table sur ce Wi-Fi, elle apparaît ici.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Appel…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Aucune table ne répond à {address}. Compare avec l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>The table answers, but the host’s firewall keeps this laptop out.</source>
        <translation>La table répond, mais le pare-feu de l’hôte bloque cet ordi.</translation>
    </message>
    <message>
        <source>On the host’s laptop:</source>
        <translation>Sur l’ordi de l’hôte&#xa0;:</translation>
    </message>
    <message>
        <source>If theirs is another system, “Check the network” in their menu has the steps.</source>
        <translation>Si son système est différent, «&#xa0;Vérifier le réseau&#xa0;» dans son menu donne la marche à suivre.</translation>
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
        <translation>Contact perdu avec la table. Reconnexion…</translation>
    </message>
    <message>
        <source>The host’s laptop is silent</source>
        <translation>L’ordi de l’hôte ne répond plus</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Taper une adresse</translation>
    </message>
    <message>
        <source>Carry on from this laptop</source>
        <translation>Continuer sur cet ordi</translation>
    </message>
    <message>
        <source>Wait, and you go back to your seat when it returns. If it is gone for good, one player carries on and the rest follow. This round then starts again.</source>
        <translation>Attends, et tu retrouveras ta place à son retour. S’il ne revient pas, un ordi prend le relais et les autres suivent. La manche recommence alors.</translation>
    </message>
    <message>
        <source>Moving to {name}’s laptop: {here} of {needed} so far</source>
        <translation>On passe sur l’ordi de {name}&#xa0;: {here} sur {needed} pour l’instant</translation>
    </message>
    <message>
        <source>Gathering the players: {here} of {needed} so far</source>
        <translation>On se rassemble&#xa0;: {here} sur {needed} pour l’instant</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Continuer sans les autres</translation>
    </message>
    <message>
        <source>Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. If not, its firewall may be in the way, and another player can try.</source>
        <translation>Personne n’est arrivé. Si leur partie continue, vérifie le Wi-Fi de cet ordi. Sinon, son pare-feu bloque peut-être, et quelqu’un d’autre peut essayer.</translation>
    </message>
    <message>
        <source>Anybody who is left behind can type this address: {address}</source>
        <translation>Les retardataires peuvent taper cette adresse&#xa0;: {address}</translation>
    </message>
    <message>
        <source>{name} asks to watch</source>
        <translation>{name} veut regarder</translation>
    </message>
    <message>
        <source>{name} asks to play</source>
        <translation>{name} veut jouer</translation>
    </message>
    <message>
        <source>{name} asks for their seat back</source>
        <translation>{name} veut retrouver sa place</translation>
    </message>
    <message>
        <source>Check that it is really them: this phone will get that seat and its secrets.</source>
        <translation>Vérifie que c’est bien cette personne&#xa0;: ce téléphone aura sa place et ses secrets.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} est de retour</translation>
    </message>
    <message>
        <source>{name} has no seat yet</source>
        <translation>{name} n’a pas encore de place</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} a quitté la table</translation>
    </message>
    <message>
        <source>{name} is away</source>
        <translation>{name} est hors ligne</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>The host has paused the game</source>
        <translation>L’hôte a mis la partie en pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>La partie est en pause</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>C’est toi l’hôte, maintenant.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>{name} est maintenant l’hôte.</translation>
    </message>
    <message>
        <source>The game ends after this round.</source>
        <translation>La partie s’arrête après cette manche.</translation>
    </message>
    <message>
        <source>You play from the next round.</source>
        <translation>Tu joues dès la prochaine manche.</translation>
    </message>
</context>
<context>
    <name>NumberDial</name>
    <message>
        <source>Hold to choose your number</source>
        <translation>Maintiens pour choisir ton nombre</translation>
    </message>
    <message>
        <source>Hold Space and press the arrow keys</source>
        <translation>Maintiens Espace et utilise les flèches</translation>
    </message>
</context>
<context>
    <name>OwnerList</name>
    <message>
        <source>Owned up</source>
        <translation>Aveux</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Your name</source>
        <translation>Ton nom</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Comment tu t’appelles&#xa0;?</translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <translation>Changer de couleur</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Type your name, and pull up a chair.</source>
        <translation>Tape ton nom et prends une chaise.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Je suis {name}</translation>
    </message>
    <message>
        <source>Playing already? Ask the host for your seat back.</source>
        <translation>Tu joues déjà&#xa0;? Demande à l’hôte de te rendre ta place.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Toc, toc…</translation>
    </message>
    <message>
        <source>The host will let you in. Your knock shows on their screen.</source>
        <translation>L’hôte va t’ouvrir. Ta demande s’affiche sur son écran.</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Table de {name}</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Rejoins la table</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>The table is waiting for them</source>
        <translation>La table l’attend</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Noms et scores</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again.</source>
        <translation>Ta place est gardée. Si ça dure, vérifie le Wi-Fi ou scanne à nouveau le code.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Ta place est ouverte dans un autre onglet.</translation>
    </message>
    <message>
        <source>The host has given your seat to another phone.</source>
        <translation>L’hôte a donné ta place à un autre téléphone.</translation>
    </message>
    <message>
        <source>The host has switched phones off. Your seat is kept.</source>
        <translation>L’hôte a désactivé les téléphones. Ta place est gardée.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Keepsake</source>
        <translation>Souvenir</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>L’hôte choisit la suite.</translation>
    </message>
    <message>
        <source>Waiting for the deal…</source>
        <translation>On distribue…</translation>
    </message>
    <message>
        <source>{game} cannot be played in a browser. Use a laptop, or wait for the next game.</source>
        <translation>{game} ne se joue pas sur navigateur. Prends un ordi, ou attends la prochaine partie.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Tu regardes cette partie.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>PassRound</name>
    <message>
        <source>Who takes the laptop?</source>
        <translation>Qui prend l’ordi&#xa0;?</translation>
    </message>
    <message>
        <source>Anybody here can take it, to look at their own secrets.</source>
        <translation>Tout le monde ici peut le prendre pour voir ses propres secrets.</translation>
    </message>
    <message>
        <source>Their move</source>
        <translation>Doit jouer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Le reposer</translation>
    </message>
    <message>
        <source>Choose only yourself.</source>
        <translation>Choisis seulement ton nom.</translation>
    </message>
    <message>
        <source>Whose question is it?</source>
        <translation>De qui est la question&#xa0;?</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Les autres, regardez ailleurs.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation>Passe l’ordi à {name}</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>Les autres, regardez ailleurs.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Je suis {name}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>The table is hidden, because this laptop is shared.</source>
        <translation>La table est cachée, car cet ordi est partagé.</translation>
    </message>
    <message>
        <source>Take the laptop</source>
        <translation>Prendre l’ordi</translation>
    </message>
    <message>
        <source>{name}, your move. All may look.</source>
        <translation>{name}, à toi. Tout le monde peut regarder.</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Ensuite&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Faire passer</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} a l’ordi</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Le reposer</translation>
    </message>
</context>
<context>
    <name>PeekControls</name>
    <message>
        <source>Hold to peek (P)</source>
        <translation>Maintenir&#xa0;: voir (P)</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Has left</source>
        <translation>N’est plus là</translation>
    </message>
    <message>
        <source>Joins next round</source>
        <translation>Joue à la prochaine manche</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Sur le banc</translation>
    </message>
    <message>
        <source>Bot plays one move</source>
        <translation>Bot pour un coup</translation>
    </message>
    <message>
        <source>Bot plays on</source>
        <translation>Le bot continue</translation>
    </message>
    <message>
        <source>Bot plays until back</source>
        <translation>Bot en attendant</translation>
    </message>
    <message>
        <source>Seat next round</source>
        <translation>À la prochaine manche</translation>
    </message>
    <message>
        <source>Replace a bot</source>
        <translation>Remplacer un bot</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Pick somebody to seat, stand in for or remove.</source>
        <translation>Choisis quelqu’un à placer, remplacer ou retirer.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Rayer le nom</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Retirer de la table</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>{name} takes its seat and its score.</source>
        <translation>{name} reprend sa place et son score.</translation>
    </message>
    <message>
        <source>Which bot?</source>
        <translation>Quel bot&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>{name} will have to knock to come back.</source>
        <translation>{name} devra frapper pour revenir.</translation>
    </message>
    <message>
        <source>Remove from the table?</source>
        <translation>Retirer de la table&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Play on a phone</source>
        <translation>Jouer sur téléphone</translation>
    </message>
    <message>
        <source>Let phones and browsers join</source>
        <translation>Accepter téléphones et navigateurs</translation>
    </message>
    <message>
        <source>A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its secrets, or take it. Laptops with WhatGUI stay sealed.</source>
        <translation>Une place sur navigateur n’est pas chiffrée&#xa0;: une personne qui écoute ce Wi-Fi pourrait lire ses secrets ou la prendre. Les ordis avec WhatGUI restent protégés.</translation>
    </message>
    <message>
        <source>Phones are switched off.</source>
        <translation>Les téléphones sont désactivés.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for phones.</source>
        <translation>Cet ordi n’a pas pu ouvrir de port pour les téléphones.</translation>
    </message>
    <message>
        <source>No Wi-Fi. On this laptop only:</source>
        <translation>Pas de Wi-Fi. Sur cet ordi seulement&#xa0;:</translation>
    </message>
    <message>
        <source>Scan the code, or type:</source>
        <translation>Scanne le code, ou tape&#xa0;:</translation>
    </message>
    <message>
        <source>The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off.</source>
        <translation>Le téléphone doit être sur ce Wi-Fi. Si rien ne s’affiche, coupe ses données mobiles.</translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation>Code QR pour jouer sur téléphone</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>A question card, face down</source>
        <translation>Une carte question, face cachée</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation>Ajouter au paquet</translation>
    </message>
    <message>
        <source>It’s in the deck. Got another?</source>
        <translation>Elle est dans le paquet. Une autre&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Laugh</source>
        <translation>Rire</translation>
    </message>
    <message>
        <source>Groan</source>
        <translation>Soupir</translation>
    </message>
    <message>
        <source>Applause</source>
        <translation>Bravo</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The game went on in two places</source>
        <translation>La partie a continué à deux endroits</translation>
    </message>
    <message>
        <source>{name} is choosing which one goes on.</source>
        <translation>{name} choisit laquelle garder.</translation>
    </message>
    <message>
        <source>The host is choosing which one goes on.</source>
        <translation>L’hôte choisit laquelle garder.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Garder celle-ci</translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation>Prendre l’autre</translation>
    </message>
    <message>
        <source>Talk it over, and pick one. The other is set aside.</source>
        <translation>Discutez-en et choisissez. L’autre sera mise de côté.</translation>
    </message>
    <message>
        <source>The game goes on from another copy</source>
        <translation>La partie reprend depuis une autre copie</translation>
    </message>
    <message>
        <source>The table was split for a while. What was played on this side since then has been set aside, so the round and the scores may have changed.</source>
        <translation>La table a été coupée en deux un moment. Ce qui a été joué ici depuis est mis de côté&#xa0;: la manche et les scores ont pu changer.</translation>
    </message>
    <message>
        <source>Handing the table to {name}…</source>
        <translation>La table passe à {name}…</translation>
    </message>
    <message>
        <source>The table is still here</source>
        <translation>La table est toujours ici</translation>
    </message>
    <message>
        <source>Two laptops, one player</source>
        <translation>Deux ordis, une personne</translation>
    </message>
    <message>
        <source>Play as a new player</source>
        <translation>Jouer sous un nouveau profil</translation>
    </message>
    <message>
        <source>On this laptop it is over.</source>
        <translation>Sur cet ordi, elle est finie.</translation>
    </message>
    <message>
        <source>On this laptop it is round {round}.</source>
        <translation>Sur cet ordi, c’est la manche {round}.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is over.</source>
        <translation>Sur l’ordi de {name}, elle est finie.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is round {round}.</source>
        <translation>Sur l’ordi de {name}, c’est la manche {round}.</translation>
    </message>
    <message>
        <source>On the other laptop it is over.</source>
        <translation>Sur l’autre ordi, elle est finie.</translation>
    </message>
    <message>
        <source>On the other laptop it is round {round}.</source>
        <translation>Sur l’autre ordi, c’est la manche {round}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That is not an action of this game: {problem}.</source>
        <comment>malformed</comment>
        <translation>Ce n’est pas une action de ce jeu&#xa0;: {problem}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <comment>not_your_turn</comment>
        <translation>C’est à {name} de jouer.</translation>
    </message>
    <message>
        <source>That cannot be done at this point in the round.</source>
        <comment>wrong_phase</comment>
        <translation>Impossible à ce moment de la manche.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>game_over</comment>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Nobody is sitting in that seat.</source>
        <comment>no_such_seat</comment>
        <translation>Il n’y a personne à cette place.</translation>
    </message>
    <message>
        <source>Choose somebody other than yourself.</source>
        <comment>not_yourself</comment>
        <translation>Choisis quelqu’un d’autre que toi.</translation>
    </message>
    <message>
        <source>That option will not do: {problem}.</source>
        <comment>bad_option</comment>
        <translation>Cette option ne convient pas&#xa0;: {problem}.</translation>
    </message>
    <message>
        <source>This game needs {fewest} to {most} players.</source>
        <comment>player_count</comment>
        <translation>Ce jeu se joue de {fewest} à {most}.</translation>
    </message>
    <message>
        <source>The table could not read that message.</source>
        <comment>unreadable</comment>
        <translation>La table n’a pas pu lire ce message.</translation>
    </message>
    <message>
        <source>That is too long to send.</source>
        <comment>too_big</comment>
        <translation>C’est trop long à envoyer.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment, and try again.</source>
        <comment>too_fast</comment>
        <translation>Ça fait trop d’un coup. Attends un instant et réessaie.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <comment>too_late</comment>
        <translation>La partie a avancé entre-temps.</translation>
    </message>
    <message>
        <source>Something went wrong at the table, and nothing has changed. Try again.</source>
        <comment>bug</comment>
        <translation>Il y a eu un souci à la table, et rien n’a changé. Réessaie.</translation>
    </message>
    <message>
        <source>This laptop has lost touch with the table. Wait until it is back.</source>
        <comment>link_lost</comment>
        <translation>Cet ordi a perdu le contact avec la table. Attends qu’il revienne.</translation>
    </message>
    <message>
        <source>No game is being played just now.</source>
        <comment>no_game</comment>
        <translation>Aucune partie n’est en cours.</translation>
    </message>
    <message>
        <source>A game is being played. Finish it first.</source>
        <comment>game_running</comment>
        <translation>Une partie est en cours. Finis-la d’abord.</translation>
    </message>
    <message>
        <source>This table does not have that game.</source>
        <comment>no_such_game</comment>
        <translation>Cette table n’a pas ce jeu.</translation>
    </message>
    <message>
        <source>The host has chosen a game that needs a newer WhatGUI on this laptop.</source>
        <comment>update_to_play</comment>
        <translation>Le jeu choisi par l’hôte demande un WhatGUI plus récent sur cet ordi.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <comment>paused</comment>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <comment>watching</comment>
        <translation>Tu regardes cette partie.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <comment>host_only</comment>
        <translation>C’est réservé à l’hôte.</translation>
    </message>
    <message>
        <source>The host cannot do that to their own seat.</source>
        <comment>not_the_host</comment>
        <translation>L’hôte ne peut pas faire ça à sa propre place.</translation>
    </message>
    <message>
        <source>They are no longer here.</source>
        <comment>no_such_player</comment>
        <translation>Cette personne n’est plus là.</translation>
    </message>
    <message>
        <source>They are not knocking. Invite them instead.</source>
        <comment>not_knocking</comment>
        <translation>Cette personne ne frappe pas. Invite-la plutôt.</translation>
    </message>
    <message>
        <source>{name} is here, and can play for themselves.</source>
        <comment>not_away</comment>
        <translation>{name} est là et peut jouer sans aide.</translation>
    </message>
    <message>
        <source>The table is not waiting for {name}.</source>
        <comment>not_awaited</comment>
        <translation>La table n’attend pas {name}.</translation>
    </message>
    <message>
        <source>In this game, a latecomer can only take a bot&apos;s place.</source>
        <comment>cannot_seat</comment>
        <translation>Dans ce jeu, en cours de partie, on ne peut que remplacer un bot.</translation>
    </message>
    <message>
        <source>Type a name first, so that your friends know who you are.</source>
        <comment>empty_name</comment>
        <translation>Tape d’abord un nom, pour que tes amis te reconnaissent.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>name_too_long</comment>
        <translation>Ce nom est trop long&#xa0;: {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>This table is full. You can still watch.</source>
        <comment>table_full</comment>
        <translation>Cette table est complète. Tu peux quand même regarder.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <comment>no_seat_left</comment>
        <translation>Toutes les places sont prises.</translation>
    </message>
    <message>
        <source>This laptop has a seat in that game, so it cannot watch. Join instead.</source>
        <comment>has_a_seat</comment>
        <translation>Cet ordi a une place dans cette partie et ne peut pas regarder. Rejoins-la.</translation>
    </message>
    <message>
        <source>This laptop cannot carry that game on. Let another player try.</source>
        <comment>cannot_carry_on</comment>
        <translation>Cet ordi ne peut pas reprendre cette partie. Laisse quelqu’un d’autre essayer.</translation>
    </message>
    <message>
        <source>This table has all the watchers that it can take.</source>
        <comment>too_many_watchers</comment>
        <translation>Cette table ne peut pas accueillir plus de public.</translation>
    </message>
    <message>
        <source>Too many laptops are at this table&apos;s door. Try again in a moment.</source>
        <comment>crowded</comment>
        <translation>Trop d’ordis sont à la porte. Réessaie dans un instant.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <comment>turned_away</comment>
        <translation>L’hôte ne t’a pas ouvert.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <comment>not_seated</comment>
        <translation>Tu n’as plus de place à cette table.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <comment>table_closed</comment>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>The game has been carried on from a player&apos;s laptop.</source>
        <comment>table_moved</comment>
        <translation>La partie continue sur un autre ordi.</translation>
    </message>
    <message>
        <source>No more questions can be slipped into this game.</source>
        <comment>too_many_questions</comment>
        <translation>On ne peut plus glisser de questions dans cette partie.</translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <comment>blank_question</comment>
        <translation>Écris d’abord une question.</translation>
    </message>
    <message>
        <source>The host is still there, so there is nothing to take over.</source>
        <comment>host_is_here</comment>
        <translation>L’hôte est toujours là&#xa0;: il n’y a rien à reprendre.</translation>
    </message>
    <message>
        <source>This laptop is at a table already. Leave that one first.</source>
        <comment>already_seated</comment>
        <translation>Cet ordi est déjà à une table. Quitte-la d’abord.</translation>
    </message>
    <message>
        <source>{name}’s laptop did not take the table, so you are still the host.</source>
        <comment>hand_over_failed</comment>
        <translation>L’ordi de {name} n’a pas repris la table&#xa0;: tu restes l’hôte.</translation>
    </message>
    <message>
        <source>Another laptop here has a copy of this profile. Each player needs their own.</source>
        <comment>identity_in_use</comment>
        <translation>Un autre ordi ici a une copie de ce profil. Il en faut un par personne.</translation>
    </message>
    <message>
        <source>{name} is already playing on this laptop.</source>
        <comment>already_on_this_laptop</comment>
        <translation>{name} joue déjà sur cet ordi.</translation>
    </message>
    <message>
        <source>This laptop cannot take another player.</source>
        <comment>no_room_on_this_laptop</comment>
        <translation>Cet ordi ne peut accueillir personne de plus.</translation>
    </message>
    <message>
        <source>There is only one copy of this table, so there is nothing to choose.</source>
        <comment>no_conflict</comment>
        <translation>Cette table n’existe qu’une fois&#xa0;: il n’y a rien à choisir.</translation>
    </message>
    <message>
        <source>There is no unfinished game on this laptop.</source>
        <comment>nothing_to_resume</comment>
        <translation>Il n’y a pas de partie en cours sur cet ordi.</translation>
    </message>
    <message>
        <source>This laptop is not on a network. Join the Wi-Fi, and try again.</source>
        <comment>no_network</comment>
        <translation>Cet ordi n’est sur aucun réseau. Rejoins le Wi-Fi et réessaie.</translation>
    </message>
    <message>
        <source>This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi.</source>
        <comment>ipv6_only</comment>
        <translation>Ce réseau n’a que l’IPv6, et WhatGUI a besoin de l’IPv4. Essaie un autre Wi-Fi.</translation>
    </message>
    <message>
        <source>This network does not let laptops search for tables. Type the host&apos;s address.</source>
        <comment>no_broadcast</comment>
        <translation>Ce réseau empêche de chercher des tables. Tape l’adresse de l’hôte.</translation>
    </message>
    <message>
        <source>That is not an address. Copy the numbers that the host&apos;s screen shows.</source>
        <comment>bad_address</comment>
        <translation>Ce n’est pas une adresse. Recopie les nombres affichés chez l’hôte.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for the table.</source>
        <comment>cannot_listen</comment>
        <translation>Cet ordi n’a pas pu ouvrir de port pour la table.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk may be full or read-only. Play goes on.</source>
        <comment>save_failed</comment>
        <translation>Enregistrement impossible&#xa0;: le disque est peut-être plein ou en lecture seule. La partie continue.</translation>
    </message>
    <message>
        <source>The saved game cannot be opened just now. It has been left as it is.</source>
        <comment>save_unreadable</comment>
        <translation>La sauvegarde ne s’ouvre pas pour l’instant. Elle reste intacte.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It has been kept aside as {file}.</source>
        <comment>save_damaged</comment>
        <translation>Une sauvegarde était abîmée. Elle est mise de côté sous {file}.</translation>
    </message>
    <message>
        <source>The saved game is from a newer WhatGUI, and is left as it is. Update to go on.</source>
        <comment>save_newer</comment>
        <translation>La sauvegarde vient d’un WhatGUI plus récent et reste intacte. Mets à jour pour continuer.</translation>
    </message>
    <message>
        <source>The settings were damaged. They have been kept aside as {file}.</source>
        <comment>settings_damaged</comment>
        <translation>Les réglages étaient abîmés. Ils sont mis de côté sous {file}.</translation>
    </message>
    <message>
        <source>The settings are from a newer WhatGUI, so changes here will not be kept.</source>
        <comment>settings_newer</comment>
        <translation>Les réglages viennent d’un WhatGUI plus récent&#xa0;: tes changements ne seront pas gardés.</translation>
    </message>
    <message>
        <source>This round&apos;s question is of category {category}.</source>
        <comment>wrong_category</comment>
        <translation>La question de cette manche est de catégorie {category}.</translation>
    </message>
    <message>
        <source>Choose category 1, 2 or 3.</source>
        <comment>needs_category</comment>
        <translation>Choisis la catégorie 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>This question needs a name for its blank.</source>
        <comment>needs_name</comment>
        <translation>Il faut un nom pour le blanc de cette question.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>long_name</comment>
        <translation>Ce nom est trop long&#xa0;: {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>You have swapped {limit} cards this round. Ask from this one.</source>
        <comment>no_more_swaps</comment>
        <translation>Tu as changé {limit} fois de carte à cette manche. Garde celle-ci.</translation>
    </message>
    <message>
        <source>Write something first.</source>
        <comment>blank_response</comment>
        <translation>Écris d’abord quelque chose.</translation>
    </message>
    <message>
        <source>That is too long for the line: {limit} characters at most.</source>
        <comment>long_response</comment>
        <translation>C’est trop long pour la ligne&#xa0;: {limit} caractères au plus.</translation>
    </message>
    <message>
        <source>No such response has been read out.</source>
        <comment>no_such_response</comment>
        <translation>Cette réponse n’a pas été lue.</translation>
    </message>
    <message>
        <source>A response that was written twice, or struck out, cannot be picked.</source>
        <comment>unpickable</comment>
        <translation>On ne peut pas choisir une réponse écrite deux fois, ou rayée.</translation>
    </message>
    <message>
        <source>{name} has been taken out of this game.</source>
        <comment>taken_out</comment>
        <translation>{name} ne fait plus partie du jeu.</translation>
    </message>
    <message>
        <source>{name} is in this game already.</source>
        <comment>not_taken_out</comment>
        <translation>{name} est déjà dans la partie.</translation>
    </message>
    <message>
        <source>The game cannot go on with fewer than {fewest} players.</source>
        <comment>too_few_left</comment>
        <translation>La partie ne peut pas continuer à moins de {fewest}.</translation>
    </message>
    <message>
        <source>The chosen decks have no question of category {category}.</source>
        <comment>no_questions</comment>
        <translation>Les paquets choisis n’ont aucune question de catégorie {category}.</translation>
    </message>
    <message>
        <source>{count} questions were slipped in, so play at least {count} rounds.</source>
        <comment>too_few_rounds</comment>
        <translation>{count} questions ont été glissées&#xa0;: il faut au moins {count} manches.</translation>
    </message>
    <message>
        <source>You have shaken your cup already.</source>
        <comment>already_shaken</comment>
        <translation>Tu as déjà secoué ton gobelet.</translation>
    </message>
    <message>
        <source>This card is not played on anybody.</source>
        <comment>needs_no_seat</comment>
        <translation>Cette carte ne vise personne.</translation>
    </message>
    <message>
        <source>This card needs one cup.</source>
        <comment>needs_one_seat</comment>
        <translation>Cette carte demande un gobelet.</translation>
    </message>
    <message>
        <source>This card needs two different cups.</source>
        <comment>needs_two_seats</comment>
        <translation>Cette carte demande deux gobelets différents.</translation>
    </message>
    <message>
        <source>Choose a number from 1 to 12.</source>
        <comment>needs_value</comment>
        <translation>Choisis un nombre de 1 à 12.</translation>
    </message>
    <message>
        <source>This card takes no number.</source>
        <comment>needs_no_value</comment>
        <translation>Cette carte ne demande pas de nombre.</translation>
    </message>
    <message>
        <source>That number costs a chip, and you have none. 4 to 9 are free.</source>
        <comment>no_chip</comment>
        <translation>Ce nombre coûte un jeton, et tu n’en as plus. De 4 à 9, c’est gratuit.</translation>
    </message>
</context>
<context>
    <name>ResponseField</name>
    <message>
        <source>The line is full.</source>
        <translation>La ligne est pleine.</translation>
    </message>
</context>
<context>
    <name>ResponsesPanel</name>
    <message>
        <source>Strike out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Strike it out?</source>
        <translation>La rayer&#xa0;?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>La rayer</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Finish this game first. Then drop the questions here again.</source>
        <translation>Finis d’abord cette partie. Puis dépose à nouveau les questions ici.</translation>
    </message>
    <message>
        <source>{name}: {reason}</source>
        <translation>{name}&#xa0;: {reason}</translation>
    </message>
</context>
<context>
    <name>RulesNote</name>
    <message>
        <source>How we play</source>
        <translation>Nos règles</translation>
    </message>
    <message>
        <source>Slipped in by players: {count}</source>
        <translation>Questions glissées&#xa0;: {count}</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score pad</source>
        <translation>Scores</translation>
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
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Bot stands in</source>
        <translation>Un bot remplace</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Doit jouer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>A gagné</translation>
    </message>
</context>
<context>
    <name>SeatRing</name>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Now on the left of {name}</source>
        <translation>Maintenant à gauche de {name}</translation>
    </message>
</context>
<context>
    <name>SettingsCard</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>SlipInDialog</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{name}: less</source>
        <translation>{name}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{name}: more</source>
        <translation>{name}&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Leave full screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Players on this laptop</source>
        <translation>Qui joue sur cet ordi</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>Vérifier le réseau</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>This table’s address: {address}</source>
        <translation>Adresse de cette table&#xa0;: {address}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>End after this round</source>
        <translation>Finir après cette manche</translation>
    </message>
    <message>
        <source>Players and watchers</source>
        <translation>Tablée et public</translation>
    </message>
    <message>
        <source>Close the big screen</source>
        <translation>Fermer le grand écran</translation>
    </message>
    <message>
        <source>Open the big screen</source>
        <translation>Ouvrir le grand écran</translation>
    </message>
    <message>
        <source>Whoever leads when this round is over wins.</source>
        <translation>Qui mène à la fin de cette manche gagne.</translation>
    </message>
    <message>
        <source>End after this round?</source>
        <translation>Finir après cette manche&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Make it the last</source>
        <translation>C’est la dernière</translation>
    </message>
</context>
<context>
    <name>TableNarrator</name>
    <message>
        <source>The narrator reads to the table only from the host’s or a watcher’s laptop.</source>
        <translation>La voix off ne lit pour la table que sur l’ordi de l’hôte ou du public.</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Passer l’ordi</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Chaque tour est noté ici.</translation>
    </message>
    <message>
        <source>This round’s turns</source>
        <translation>Les tours de la manche</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Checked on this laptop: the dice were fair.</source>
        <translation>Vérifié sur cet ordi&#xa0;: les dés n’étaient pas pipés.</translation>
    </message>
    <message>
        <source>Did not match: the host’s shuffle is not the one it promised at the start.</source>
        <translation>Anomalie&#xa0;: le mélange de l’hôte n’est pas celui promis au départ.</translation>
    </message>
    <message>
        <source>Did not match: this laptop’s share of the shuffle was left out.</source>
        <translation>Anomalie&#xa0;: la part de cet ordi dans le mélange a été ignorée.</translation>
    </message>
    <message>
        <source>Did not match: something was added to the shuffle after the host’s promise.</source>
        <translation>Anomalie&#xa0;: le mélange a reçu un ajout après la promesse de l’hôte.</translation>
    </message>
    <message>
        <source>Did not match: the seats were changed after the shuffle.</source>
        <translation>Anomalie&#xa0;: les places ont changé après le mélange.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record has a move that the rules do not allow.</source>
        <translation>Anomalie&#xa0;: le relevé de l’hôte contient un coup interdit.</translation>
    </message>
    <message>
        <source>Did not match: a die or a card that you saw is not what the shuffle gives.</source>
        <translation>Anomalie&#xa0;: un dé ou une carte que tu as vus ne viennent pas du mélange.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record differs from the moves that you made.</source>
        <translation>Anomalie&#xa0;: le relevé de l’hôte diffère des coups que tu as joués.</translation>
    </message>
    <message>
        <source>Did not match: playing the game again gives another result.</source>
        <translation>Anomalie&#xa0;: rejouer la partie donne un autre résultat.</translation>
    </message>
    <message>
        <source>Dice not checked: the game changed hosts, or was dealt from a fixed seed.</source>
        <translation>Dés non vérifiés&#xa0;: la partie a changé d’hôte, ou le tirage était fixé d’avance.</translation>
    </message>
    <message>
        <source>This laptop rolled the dice, so the checking is up to the others.</source>
        <translation>Cet ordi a lancé les dés&#xa0;: aux autres de vérifier.</translation>
    </message>
    <message>
        <source>Dice not checked: this laptop was not there for the shuffle.</source>
        <translation>Dés non vérifiés&#xa0;: cet ordi n’était pas là pour le mélange.</translation>
    </message>
    <message>
        <source>Dice not checked: the host restarted, and its record differs from yours.</source>
        <translation>Dés non vérifiés&#xa0;: l’hôte a redémarré, et son relevé diffère du tien.</translation>
    </message>
    <message>
        <source>Dice not checked: the host’s record of the game did not arrive.</source>
        <translation>Dés non vérifiés&#xa0;: le relevé de l’hôte n’est pas arrivé.</translation>
    </message>
</context>
<context>
    <name>VisitorRow</name>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Wants to play</source>
        <translation>Veut jouer</translation>
    </message>
    <message>
        <source>Wants to watch</source>
        <translation>Veut regarder</translation>
    </message>
    <message>
        <source>Said no, thanks</source>
        <translation>A dit non merci</translation>
    </message>
    <message>
        <source>Invited…</source>
        <translation>Invitation…</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>À proximité</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Nudged</source>
        <translation>Relance faite</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Relancer</translation>
    </message>
    <message numerus="yes">
        <source>Give %n seconds</source>
        <extracomment>English singular: Give %n second</extracomment>
        <translation>
            <numerusform>Laisser %n seconde</numerusform>
            <numerusform>Laisser %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>You nudged {names}</source>
        <translation>Tu as relancé {names}</translation>
    </message>
    <message>
        <source>The host has started the clock. Make your move!</source>
        <translation>L’hôte a lancé le chrono. À toi de jouer&#xa0;!</translation>
    </message>
    <message>
        <source>{name} nudges you. It is your move!</source>
        <translation>{name} te fait signe. C’est à toi&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>English singular: %n player</extracomment>
        <translation>
            <numerusform>%n personne</numerusform>
            <numerusform>%n personnes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WatcherRow</name>
    <message>
        <source>Seat</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>You · Watching</source>
        <translation>Toi · Tu regardes</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Regarde</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Hors ligne</translation>
    </message>
</context>
<context>
    <name>What</name>
    <message>
        <source>Deal them back in</source>
        <translation>Remettre en jeu</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Continuer sans</translation>
    </message>
    <message>
        <source>From the table: {category}</source>
        <translation>De la table&#xa0;: {category}</translation>
    </message>
    <message>
        <source>Choose a question</source>
        <translation>Choisis une question</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Choisis un nom</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>La poser</translation>
    </message>
    <message numerus="yes">
        <source>Swap the card (%n left)</source>
        <extracomment>English singular: Swap the card (%n left)</extracomment>
        <translation>
            <numerusform>Autre carte (encore %n)</numerusform>
            <numerusform>Autre carte (encore %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the blank</source>
        <translation>Un nom pour le blanc</translation>
    </message>
    <message>
        <source>…or type any other name</source>
        <translation>…ou tape un autre nom</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>L’hôte a mis la partie en pause.</translation>
    </message>
    <message>
        <source>Pencils down!</source>
        <translation>Posez les crayons&#xa0;!</translation>
    </message>
    <message>
        <source>That was the game.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>You are back in from the next round.</source>
        <translation>Tu reviens à la prochaine manche.</translation>
    </message>
    <message>
        <source>The game went on without you. The host can deal you back in.</source>
        <translation>La partie a continué sans toi. L’hôte peut te remettre en jeu.</translation>
    </message>
    <message>
        <source>A bot wrote your response in this round. Peek to see it.</source>
        <translation>Un bot a répondu pour toi à cette manche. Jette un œil.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Un bot a joué pour toi. Tu reprends la main.</translation>
    </message>
    <message>
        <source>{name} is drawing a question</source>
        <translation>{name} pioche une question</translation>
    </message>
    <message>
        <source>In a moment, everybody writes a response to it.</source>
        <translation>Dans un instant, tout le monde y répond.</translation>
    </message>
    <message>
        <source>Reader&apos;s choice: pick a question</source>
        <translation>Au choix&#xa0;: prends une question</translation>
    </message>
    <message>
        <source>Choose the one that suits this table, then ask it.</source>
        <translation>Choisis celle qui va bien à cette table, puis pose-la.</translation>
    </message>
    <message>
        <source>Your turn to ask</source>
        <translation>À toi de poser la question</translation>
    </message>
    <message>
        <source>Read it out loud. If it does not suit the company, swap it.</source>
        <translation>Lis-la à voix haute. Si elle ne convient pas à la tablée, change de carte.</translation>
    </message>
    <message>
        <source>A player slipped this question in, so it sets the category.</source>
        <translation>Quelqu’un a glissé cette question&#xa0;: c’est elle qui fixe la catégorie.</translation>
    </message>
    <message>
        <source>Once more! {name} draws a new question</source>
        <translation>On recommence&#xa0;! {name} pioche une autre question</translation>
    </message>
    <message>
        <source>Once more! Ask a new question</source>
        <translation>On recommence&#xa0;! Pose une autre question</translation>
    </message>
    <message>
        <source>Every response was a twin or struck out, so none could be picked.</source>
        <translation>Toutes les réponses étaient jumelles ou rayées&#xa0;: impossible de choisir.</translation>
    </message>
    <message>
        <source>Write your response</source>
        <translation>Écris ta réponse</translation>
    </message>
    <message>
        <source>It need not be true. Try not to sound like yourself.</source>
        <translation>Pas besoin que ce soit vrai. Évite qu’on te reconnaisse.</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still writing</source>
        <extracomment>English singular: %n player is still writing</extracomment>
        <translation>
            <numerusform>%n personne écrit encore</numerusform>
            <numerusform>%n personnes écrivent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>On attend {names}</translation>
    </message>
    <message>
        <source>Everybody writes one response, in secret.</source>
        <translation>Tout le monde écrit une réponse, en secret.</translation>
    </message>
    <message>
        <source>Yours is in. You can change it until the last one is.</source>
        <translation>Validée. Tu peux la changer jusqu’à la dernière.</translation>
    </message>
    <message>
        <source>{name} is reading the responses</source>
        <translation>{name} lit les réponses</translation>
    </message>
    <message>
        <source>Read it out loud</source>
        <translation>Lis à voix haute</translation>
    </message>
    <message>
        <source>{read} of {players}. Twins! They cannot be picked.</source>
        <translation>{read} sur {players}. Jumelles&#xa0;! On ne peut pas les choisir.</translation>
    </message>
    <message>
        <source>{read} of {players}. Keep a straight face.</source>
        <translation>{read} sur {players}. Garde ton sérieux.</translation>
    </message>
    <message>
        <source>Pick your favourite</source>
        <translation>Choisis ta préférée</translation>
    </message>
    <message>
        <source>It may be your own. The others will guess who wrote it.</source>
        <translation>Même la tienne. Les autres devineront qui l’a écrite.</translation>
    </message>
    <message>
        <source>{name} is picking a favourite</source>
        <translation>{name} choisit sa préférée</translation>
    </message>
    <message>
        <source>Next, guess who wrote it.</source>
        <translation>Ensuite, devine qui l’a écrite.</translation>
    </message>
    <message>
        <source>Waiting for {name} to reveal the author.</source>
        <translation>{name} va révéler qui l’a écrite.</translation>
    </message>
    <message>
        <source>Keep them in suspense for as long as you like.</source>
        <translation>Fais durer le suspense autant que tu veux.</translation>
    </message>
    <message>
        <source>And it was written by…</source>
        <translation>Et elle a été écrite par…</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Qui l’a écrite&#xa0;?</translation>
    </message>
    <message>
        <source>Choose a player. Whoever wrote it has to bluff.</source>
        <translation>Désigne quelqu’un. Qui l’a écrite doit bluffer.</translation>
    </message>
    <message>
        <source>A right guess scores 1. Fooling everybody scores up to 3.</source>
        <translation>Deviner rapporte 1 point. Berner tout le monde, jusqu’à 3.</translation>
    </message>
    <message>
        <source>{name} is guessing who wrote it</source>
        <translation>{name} cherche qui l’a écrite</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still guessing</source>
        <extracomment>English singular: %n player is still guessing</extracomment>
        <translation>
            <numerusform>%n personne cherche encore</numerusform>
            <numerusform>%n personnes cherchent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>The guesses are shown when the last one is in.</source>
        <translation>Les votes s’affichent quand tout le monde a choisi.</translation>
    </message>
    <message>
        <source>Waiting for {name} to move on.</source>
        <translation>On attend que {name} passe à la suite.</translation>
    </message>
    <message>
        <source>Move on when the table is ready.</source>
        <translation>Passe à la suite quand la table est prête.</translation>
    </message>
    <message>
        <source>It was {author}!</source>
        <translation>C’était {author}&#xa0;!</translation>
    </message>
    <message>
        <source>You take turns to be the questioner. Ask this one, and everybody writes a response to it, you too.</source>
        <translation>Vous posez la question à tour de rôle. Pose celle-ci, et tout le monde y répond, toi aussi.</translation>
    </message>
    <message>
        <source>Write anything: it is read out with no name. You score if it is picked as the favourite and nobody guesses that it is yours.</source>
        <translation>Écris ce que tu veux&#xa0;: ce sera lu sans ton nom. Tu marques si ta réponse est choisie et que personne ne te démasque.</translation>
    </message>
    <message>
        <source>Read them all in the same voice, yours too, so that you give nobody away.</source>
        <translation>Lis-les toutes sur le même ton, la tienne aussi, pour ne trahir personne.</translation>
    </message>
    <message>
        <source>Click the one that you like best, even your own. The others then guess who wrote it.</source>
        <translation>Clique sur celle que tu préfères, même la tienne. Les autres devinent ensuite qui l’a écrite.</translation>
    </message>
    <message>
        <source>Click whoever you think wrote it, even the questioner. If it is yours, accuse somebody else with a straight face.</source>
        <translation>Clique sur qui tu soupçonnes, même la personne qui a posé la question. Si c’est la tienne, accuse quelqu’un d’autre sans ciller.</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right, the author scores up to 3. So write in somebody else’s voice.</source>
        <translation>Deviner rapporte 1 point. Si personne ne trouve, la réponse rapporte jusqu’à 3. Alors imite quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>{guesser} says {name}</source>
        <translation>{guesser} accuse {name}</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Voir qui gagne</translation>
    </message>
    <message>
        <source>Reveal the author</source>
        <translation>Révéler qui c’est</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Désigne quelqu’un</translation>
    </message>
    <message>
        <source>I say {name}</source>
        <translation>J’accuse {name}</translation>
    </message>
    <message>
        <source>Fooled the whole table!</source>
        <translation>Toute la table est bernée&#xa0;!</translation>
    </message>
    <message>
        <source>Only {name} knew</source>
        <translation>Personne n’a trouvé, sauf {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n players knew</source>
        <extracomment>English singular: %n player knew</extracomment>
        <translation>
            <numerusform>%n personne a trouvé</numerusform>
            <numerusform>%n personnes ont trouvé</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Une idée&#xa0;?</translation>
    </message>
    <message>
        <source>Use something that you can see from your chair.</source>
        <translation>Prends un truc que tu vois depuis ta chaise.</translation>
    </message>
    <message>
        <source>Blame an animal.</source>
        <translation>Accuse un animal.</translation>
    </message>
    <message>
        <source>Answer as the player on your left would.</source>
        <translation>Réponds comme la personne à ta gauche.</translation>
    </message>
    <message>
        <source>Work in the last thing that you ate.</source>
        <translation>Case la dernière chose que tu as mangée.</translation>
    </message>
    <message>
        <source>Give the dullest true answer that you can.</source>
        <translation>Donne la réponse vraie la plus ennuyeuse possible.</translation>
    </message>
    <message>
        <source>What would a five-year-old say?</source>
        <translation>Que dirait un enfant de cinq ans&#xa0;?</translation>
    </message>
    <message>
        <source>Take something ordinary, and have far too many of it.</source>
        <translation>Prends un objet banal, et mets-en beaucoup trop.</translation>
    </message>
    <message>
        <source>Bring a relative into it.</source>
        <translation>Mêles-y quelqu’un de ta famille.</translation>
    </message>
    <message>
        <source>Borrow the title of a song or a film.</source>
        <translation>Emprunte un titre de chanson ou de film.</translation>
    </message>
    <message>
        <source>Think of the sensible answer, and write its opposite.</source>
        <translation>Pense à la réponse sensée, et écris le contraire.</translation>
    </message>
    <message>
        <source>Make it sound like an advert.</source>
        <translation>Tourne ça comme une pub.</translation>
    </message>
    <message>
        <source>Confess to something very small.</source>
        <translation>Avoue une toute petite bêtise.</translation>
    </message>
    <message>
        <source>Bring back something that got a laugh earlier.</source>
        <translation>Ressors un truc qui a fait rire tout à l’heure.</translation>
    </message>
    <message>
        <source>Answer as a villain would.</source>
        <translation>Réponds comme le méchant d’un film.</translation>
    </message>
    <message>
        <source>Use one word, and make it an odd one.</source>
        <translation>Un seul mot, mais bizarre.</translation>
    </message>
    <message>
        <source>Add an exact number, a day or a smell.</source>
        <translation>Ajoute un nombre précis, un jour ou une odeur.</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>As du bluff</translation>
    </message>
    <message>
        <source>Wrong guesses caused: {count}</source>
        <translation>Erreurs provoquées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Right guesses: {count}</source>
        <translation>Bonnes accusations&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Teacher&apos;s pet</source>
        <translation>Coqueluche</translation>
    </message>
    <message>
        <source>Picked by somebody else: {count}</source>
        <translation>Réponses choisies par les autres&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Usual suspect</source>
        <translation>Coupable tout trouvé</translation>
    </message>
    <message>
        <source>Wrongly accused: {count}</source>
        <translation>Accusations à tort&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Own biggest fan</source>
        <translation>Fan de soi-même</translation>
    </message>
    <message>
        <source>Picked their own: {count}</source>
        <translation>A choisi la sienne&#xa0;: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n j’aime</numerusform>
            <numerusform>%n j’aime</numerusform>
        </translation>
    </message>
    <message>
        <source>Liked</source>
        <translation>Aimée</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>J’aime</translation>
    </message>
    <message>
        <source>Own up to yours</source>
        <translation>Avouer la tienne</translation>
    </message>
    <message>
        <source>Naming you would give somebody else away, so it waits until they own up too.</source>
        <translation>Ton nom trahirait quelqu’un d’autre&#xa0;: il attend que cette personne avoue aussi.</translation>
    </message>
    <message>
        <source>{name} owns up to “{response}”</source>
        <translation>{name} avoue&#xa0;: «&#xa0;{response}&#xa0;»</translation>
    </message>
    <message>
        <source>Twins!</source>
        <translation>Jumelles&#xa0;!</translation>
    </message>
    <message>
        <source>{name} picked: {response}</source>
        <translation>{name} a choisi&#xa0;: {response}</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Ta feuille</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name} owns up</source>
        <translation>{name} avoue</translation>
    </message>
    <message>
        <source>Who is owning up?</source>
        <translation>Qui avoue&#xa0;?</translation>
    </message>
    <message>
        <source>Struck out by the host</source>
        <translation>Rayée par l’hôte</translation>
    </message>
    <message numerus="yes">
        <source>Written by %n players, so it cannot be picked</source>
        <extracomment>English singular: Written by %n player, so it cannot be picked</extracomment>
        <translation>
            <numerusform>Écrite par %n personne&#xa0;: impossible à choisir</numerusform>
            <numerusform>Écrite par %n personnes&#xa0;: impossible à choisir</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a response</source>
        <translation>Choisis une réponse</translation>
    </message>
    <message>
        <source>Pick this one</source>
        <translation>Choisir celle-ci</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>C’était la dernière</translation>
    </message>
    <message>
        <source>Next response</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Hold for authors</source>
        <translation>Maintenir&#xa0;: noms</translation>
    </message>
    <message>
        <source>Hold for yours</source>
        <translation>Maintenir&#xa0;: la tienne</translation>
    </message>
    <message>
        <source>A bot wrote this for you: “{response}”</source>
        <translation>Un bot a écrit pour toi&#xa0;: «&#xa0;{response}&#xa0;»</translation>
    </message>
    <message>
        <source>“{response}” goes off every screen, and cannot be brought back.</source>
        <translation>«&#xa0;{response}&#xa0;» disparaît de tous les écrans, pour de bon.</translation>
    </message>
    <message>
        <source>Wrote it!</source>
        <translation>L’a écrite&#xa0;!</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>Ne joue pas</translation>
    </message>
    <message>
        <source>Said {name}</source>
        <translation>Accuse {name}</translation>
    </message>
    <message>
        <source>Questioner</source>
        <translation>Interroge</translation>
    </message>
    <message>
        <source>Round {round}: {points}</source>
        <translation>Manche {round}&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Write something daft. Guess who wrote what.</source>
        <translation>Écris une bêtise. Devine qui a écrit quoi.</translation>
    </message>
    <message>
        <source>First questioner</source>
        <translation>Qui commence</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>English singular: %n point</extracomment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Likes, owning up and the questioner’s reveal</source>
        <translation>Les j’aime, les aveux et la révélation au clic</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Hide the authors from the questioner</source>
        <translation>Cacher les noms à qui interroge</translation>
    </message>
    <message>
        <source>Everybody guesses at once</source>
        <translation>Tout le monde devine à la fois</translation>
    </message>
    <message>
        <source>One of you asks</source>
        <translation>Quelqu’un interroge</translation>
    </message>
    <message>
        <source>The questioner draws a card and asks the round&apos;s question. In a round marked ? they choose any of the three. A blank takes any name: a friend&apos;s, or, among strangers, somebody famous.</source>
        <translation>La personne qui interroge pioche une carte et pose la question de la manche. Si la manche est marquée «&#xa0;?&#xa0;», elle choisit parmi les trois. Un blanc accepte tout nom&#xa0;: quelqu’un de la bande ou, entre inconnus, une célébrité.</translation>
    </message>
    <message>
        <source>Everybody writes</source>
        <translation>Tout le monde écrit</translation>
    </message>
    <message>
        <source>Write one response in secret, even if you asked. Your line covers itself when you pause; hold the peek button to see it. You can change it until the last one is in.</source>
        <translation>Écris une réponse en secret, même si tu as posé la question. Ta ligne se cache quand tu t’arrêtes&#xa0;; maintiens le bouton pour la voir. Tu peux la changer jusqu’à la dernière réponse.</translation>
    </message>
    <message>
        <source>A favourite is picked</source>
        <translation>On choisit la préférée</translation>
    </message>
    <message>
        <source>The questioner reads them all out, with no names, and picks one, which may be their own. Twins cannot be picked. If there are only twins, the round starts again. Like the ones that make you laugh: the best come back at the end.</source>
        <translation>La personne qui interroge les lit toutes, sans les noms, et en choisit une, même la sienne. Les jumelles sont exclues. S’il n’y a que des jumelles, la manche recommence. Aime celles qui te font rire&#xa0;: les meilleures reviennent à la fin.</translation>
    </message>
    <message>
        <source>In turn, everybody but the questioner names a suspect. The questioner can be named too. If it is yours, keep a straight face and accuse somebody else. Then the questioner reveals the author, and the rest may own up.</source>
        <translation>Tour à tour, les autres accusent quelqu’un, y compris la personne qui interroge. Si c’est la tienne, garde ton sérieux et accuse quelqu’un d’autre. Puis vient la révélation, et les autres peuvent avouer leur réponse.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right the author scores 3, or 1 for picking their own. Then the next player asks. The highest score after the last round wins.</source>
        <translation>Deviner rapporte 1 point. Si personne ne trouve, la réponse rapporte 3, ou 1 si l’on a choisi la sienne. Puis la personne suivante interroge. Le meilleur score après la dernière manche gagne.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Comment gagner</translation>
    </message>
    <message>
        <source>Nobody checks the facts, or your manners. Borrow a friend&apos;s voice and let them take the blame. And trust the odd thing that you thought of first: it tends to get picked.</source>
        <translation>Personne ne vérifie les faits, ni tes manières. Imite quelqu’un et laisse-lui porter le chapeau. Et fie-toi à ta première idée bizarre&#xa0;: c’est souvent elle qu’on choisit.</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>The reading began before your change, so your earlier response counts.</source>
        <translation>La lecture a commencé avant ton changement&#xa0;: c’est ta réponse précédente qui compte.</translation>
    </message>
    <message>
        <source>Your response</source>
        <translation>Ta réponse</translation>
    </message>
    <message>
        <source>Write here…</source>
        <translation>Écris ici…</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Maintenir&#xa0;: voir</translation>
    </message>
    <message>
        <source>Blame the dog</source>
        <translation>C’est le chien</translation>
    </message>
    <message>
        <source>A suspicious goose</source>
        <translation>Une oie louche</translation>
    </message>
    <message>
        <source>What is hiding behind the fridge?</source>
        <translation>Qu’est-ce qui se cache derrière le frigo&#xa0;?</translation>
    </message>
    <message>
        <source>What does {name} practise in the mirror?</source>
        <translation>Que répète {name} devant le miroir&#xa0;?</translation>
    </message>
    <message>
        <source>You wave back at somebody who was not waving at you. What do you do?</source>
        <translation>Tu réponds à un coucou qui n’était pas pour toi. Tu fais quoi&#xa0;?</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Last year&apos;s soup</source>
        <translation>La soupe de l’an dernier</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Poussière</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Blub blub blub</source>
        <translation>Bloup bloup bloup</translation>
    </message>
    <message>
        <source>More water, please</source>
        <translation>Encore de l’eau, merci</translation>
    </message>
    <message>
        <source>I am clearly a fish</source>
        <translation>Je suis clairement un poisson</translation>
    </message>
</context>
<context>
    <name>WhatScreen</name>
    <message>
        <source>Score pad</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>Put it away</source>
        <translation>Ranger</translation>
    </message>
</context>
<context>
    <name>Winner</name>
    <message>
        <source>Left unfinished</source>
        <translation>Partie inachevée</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Everybody wins!</source>
        <translation>Tout le monde gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} se partagent la victoire&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%n players share the win!</source>
        <extracomment>English singular: %n player wins!</extracomment>
        <translation>
            <numerusform>%n personne gagne&#xa0;!</numerusform>
            <numerusform>%n personnes gagnent&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>Rounds that this laptop could not read: {count}</source>
        <translation>Manches que cet ordi n’a pas pu lire&#xa0;: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>English singular: %n more</extracomment>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>1st</source>
        <translation>N°&#xa0;1</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>N°&#xa0;2</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>N°&#xa0;3</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>N°&#xa0;{place}</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n j’aime</numerusform>
            <numerusform>%n j’aime</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>A QDateTime format. Put words in single quotes.</comment>
        <translation>d MMMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Your favourites</source>
        <translation>Les préférées</translation>
    </message>
    <message>
        <source>The score after each round</source>
        <translation>Le score après chaque manche</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>Save the keepsake</source>
        <translation>Garder le souvenir</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Retour au salon</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>The responses that you liked best</source>
        <translation>Vos réponses préférées</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Voir qui gagne</translation>
    </message>
    <message>
        <source>Find it again under History.</source>
        <translation>Retrouve-le dans l’historique.</translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation>Retour au podium</translation>
    </message>
    <message>
        <source>Open the keepsake</source>
        <translation>Ouvrir le souvenir</translation>
    </message>
    <message>
        <source>The same again, or another game?</source>
        <translation>On remet ça, ou on change de jeu&#xa0;?</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>L’hôte choisit la suite.</translation>
    </message>
</context>
<context>
    <name>WritePanel</name>
    <message>
        <source>Hide as I type</source>
        <translation>Masquer ma saisie</translation>
    </message>
    <message>
        <source>Turn the sheet over</source>
        <translation>Retourner la feuille</translation>
    </message>
    <message>
        <source>Covered. Keep typing, or hold to peek.</source>
        <translation>Masquée. Continue, ou maintiens pour voir.</translation>
    </message>
</context>
<context>
    <name>_AddressForm</name>
    <message>
        <source>The table’s address</source>
        <translation>L’adresse de la table</translation>
    </message>
</context>
<context>
    <name>_BigScreenPage</name>
    <message>
        <source>The game is paused</source>
        <translation>La partie est en pause</translation>
    </message>
</context>
<context>
    <name>_LessonPager</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
</context>
<context>
    <name>_NameAndList</name>
    <message>
        <source>The next player’s name</source>
        <translation>Nom de la personne suivante</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Qui d’autre joue&#xa0;?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>_QuestionForm</name>
    <message>
        <source>Type ___ where a name should go</source>
        <translation>Tape ___ à la place d’un nom</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Take out the blank for a name, and it can go there.</source>
        <translation>Retire le blanc pour un nom, et elle pourra y aller.</translation>
    </message>
</context>
<context>
    <name>_RemarkList</name>
    <message>
        <source>Skipped lines and notes</source>
        <translation>Lignes ignorées et remarques</translation>
    </message>
</context>
<context>
    <name>_SettingsForm</name>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Play the whole table’s sounds here</source>
        <translation>Jouer ici les sons de toute la table</translation>
    </message>
    <message>
        <source>As host</source>
        <translation>Si hôte</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>Voix off</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>For the table</source>
        <translation>Pour la table</translation>
    </message>
    <message>
        <source>My screen</source>
        <translation>Pour moi</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Maxi</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Peek with one press, instead of holding</source>
        <translation>Voir d’un appui, sans maintenir</translation>
    </message>
    <message>
        <source>Reads out questions, responses, cards and results. Never a secret.</source>
        <translation>Lit les questions, réponses, cartes et résultats. Jamais un secret.</translation>
    </message>
    <message>
        <source>Wear headphones: it reads your secrets too, when you peek.</source>
        <translation>Mets un casque&#xa0;: elle lit aussi tes secrets quand tu les regardes.</translation>
    </message>
    <message>
        <source>This laptop’s voice can read the game aloud.</source>
        <translation>La voix de cet ordi peut lire la partie tout haut.</translation>
    </message>
</context>
<context>
    <name>_SlipInForm</name>
    <message>
        <source>Hold to peek at question {number}</source>
        <translation>Maintiens pour voir la question {number}</translation>
    </message>
</context>
</TS>
