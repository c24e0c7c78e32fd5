<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>About</name>
    <message>
        <source>Version {version}. Free software, under the MIT licence.

An unofficial fan project. It is not made or endorsed by the publishers of the boxed games. Its questions, pictures and sounds are its own.

It is built with Qt and other free libraries.</source>
        <translation>Versão {version}. Software livre, sob a licença MIT.

Um projeto de fãs, não oficial. Não foi feito nem endossado pelas editoras dos jogos de tabuleiro. As perguntas, imagens e sons são próprios.

Feito com Qt e outras bibliotecas livres.</translation>
    </message>
    <message>
        <source>About WhatGUI</source>
        <translation>Sobre o WhatGUI</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
</context>
<context>
    <name>AddressCard</name>
    <message>
        <source>Where is the table now?</source>
        <translation>Onde está a mesa agora?</translation>
    </message>
    <message>
        <source>The laptop that carries on shows its address in its banner, and in its menu.</source>
        <translation>O notebook que continua mostra o endereço no aviso do topo e no menu.</translation>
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
        <translation>Chamando…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Nenhuma mesa respondeu em {address}. Compare com a tela do anfitrião.</translation>
    </message>
</context>
<context>
    <name>AlreadyOpen</name>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Adicionar alguém neste notebook</translation>
    </message>
    <message>
        <source>Show the open window</source>
        <translation>Mostrar a janela aberta</translation>
    </message>
    <message>
        <source>Go back to it, or let a friend play on this laptop too.</source>
        <translation>Volte para ela, ou deixe mais alguém jogar neste notebook.</translation>
    </message>
    <message>
        <source>WhatGUI is already open</source>
        <translation>O WhatGUI já está aberto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>It is running without a window, so there is none to show.</source>
        <translation>Ele está rodando sem janela, então não há o que mostrar.</translation>
    </message>
</context>
<context>
    <name>AnswerSheet</name>
    <message>
        <source>Your sheet</source>
        <translation>Sua folha</translation>
    </message>
</context>
<context>
    <name>BigScreen</name>
    <message>
        <source>WhatGUI: the big screen</source>
        <translation>WhatGUI: o telão</translation>
    </message>
</context>
<context>
    <name>BigScreenLobby</name>
    <message>
        <source>Open WhatGUI and join {name}’s table</source>
        <translation>Abra o WhatGUI e entre na mesa de {name}</translation>
    </message>
    <message>
        <source>Can’t see it? Join by address: {address}</source>
        <translation>Não aparece? Por endereço: {address}</translation>
    </message>
    <message>
        <source>Wins: {count}</source>
        <translation>Vitórias: {count}</translation>
    </message>
</context>
<context>
    <name>CardGrid</name>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>Skip tips</source>
        <translation>Pular dicas</translation>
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
        <translation>Próxima jogada: {names}</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>A partida está pausada</translation>
    </message>
    <message>
        <source>Lids off!</source>
        <translation>Copos para cima!</translation>
    </message>
    <message>
        <source>Shake your cup!</source>
        <translation>Sacuda seu copo!</translation>
    </message>
    <message>
        <source>Grab it and shake, or hold Space</source>
        <translation>Pegue e sacuda, ou segure Espaço</translation>
    </message>
    <message>
        <source>Everybody shakes</source>
        <translation>Todo mundo sacode</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando {names}</translation>
    </message>
    <message>
        <source>A bot played for you, and set your die. Peek to see the number.</source>
        <translation>Um bot jogou por você e ajustou seu dado. Espie o número.</translation>
    </message>
    <message>
        <source>A bot played for you, and spied on a die. Peek to see it.</source>
        <translation>Um bot jogou por você e viu um dado. Dê uma espiada.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Um bot jogou por você. Agora é com você de novo.</translation>
    </message>
    <message>
        <source>Your turn: draw a card</source>
        <translation>Sua vez: compre uma carta</translation>
    </message>
    <message>
        <source>{name} draws a card</source>
        <translation>{name} compra uma carta</translation>
    </message>
    <message>
        <source>Follow the card, or flip to {side}</source>
        <translation>Siga ou vire para {side}</translation>
    </message>
    <message>
        <source>{name} drew {card}</source>
        <translation>{name} comprou “{card}”</translation>
    </message>
    <message>
        <source>Will they follow it, or flip to {side}?</source>
        <translation>Vai seguir ou virar para {side}?</translation>
    </message>
    <message>
        <source>Peek to see {name}’s die</source>
        <translation>Espie o dado de {name}</translation>
    </message>
    <message>
        <source>{names} share the pot</source>
        <translation>{names} dividem o pote</translation>
    </message>
    <message>
        <source>You take the pot!</source>
        <translation>Você leva o pote!</translation>
    </message>
    <message>
        <source>{names} takes the pot!</source>
        <translation>{names} leva o pote!</translation>
    </message>
    <message>
        <source>The {die} wins {chips} each on {side}.</source>
        <translation>O {die} ganha {chips} para cada no {side}.</translation>
    </message>
    <message>
        <source>The {die} wins {chips} on {side}.</source>
        <translation>O {die} ganha {chips} no {side}.</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>Essa foi a última rodada.</translation>
    </message>
    <message>
        <source>You start the next round.</source>
        <translation>Você começa a próxima rodada.</translation>
    </message>
    <message>
        <source>{name} starts the next round.</source>
        <translation>{name} começa a próxima rodada.</translation>
    </message>
    <message>
        <source>Choose your number</source>
        <translation>Escolha seu número</translation>
    </message>
    <message>
        <source>Hold the dial and slide, or hold Space and press the arrow keys</source>
        <translation>Segure o seletor e deslize, ou segure Espaço e use as setas</translation>
    </message>
    <message>
        <source>Whose die will you look at?</source>
        <translation>Qual dado você vai olhar?</translation>
    </message>
    <message>
        <source>Choose the second cup</source>
        <translation>Escolha o segundo copo</translation>
    </message>
    <message>
        <source>Choose two cups to swap</source>
        <translation>Escolha dois copos para trocar</translation>
    </message>
    <message>
        <source>Which cup gets shaken?</source>
        <translation>Qual copo vai ser sacudido?</translation>
    </message>
    <message>
        <source>Whose die will you ask about?</source>
        <translation>Sobre qual dado você pergunta?</translation>
    </message>
    <message>
        <source>Whose die will everybody see?</source>
        <translation>Qual dado todo mundo vai ver?</translation>
    </message>
    <message>
        <source>Click a cup, or use the arrow keys and Enter</source>
        <translation>Clique em um copo, ou use as setas e Enter</translation>
    </message>
    <message>
        <source>The token shows HIGH: the highest die wins</source>
        <translation>No ALTO, vence o maior dado</translation>
    </message>
    <message>
        <source>The token shows LOW: the lowest die wins</source>
        <translation>No BAIXO, vence o menor dado</translation>
    </message>
    <message>
        <source>{card}: {effect}</source>
        <translation>{card}: {effect}</translation>
    </message>
    <message>
        <source>Round {round}: the last!</source>
        <translation>Rodada {round}: a última!</translation>
    </message>
    <message>
        <source>Round {round} of {limit}</source>
        <translation>Rodada {round} de {limit}</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
    <message>
        <source>Pot: {count}</source>
        <translation>Pote: {count}</translation>
    </message>
    <message>
        <source>Deck: {count}</source>
        <translation>Monte: {count}</translation>
    </message>
    <message>
        <source>Safe cards to go: {count}</source>
        <translation>Cartas seguras: {count}</translation>
    </message>
    <message>
        <source>GAME OVER is next!</source>
        <translation>Agora vem GAME OVER!</translation>
    </message>
    <message>
        <source>GAME OVER next: 1 in {count}</source>
        <translation>GAME OVER: 1 em {count}</translation>
    </message>
    <message>
        <source>Hold to shake</source>
        <translation>Segure e sacuda</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Follow it</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Flip to {side}</source>
        <translation>Virar para {side}</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quem venceu</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>Set my die</source>
        <translation>Ajustar meu dado</translation>
    </message>
    <message>
        <source>{number} is free</source>
        <translation>O {number} é grátis</translation>
    </message>
    <message>
        <source>{number} costs a chip</source>
        <translation>O {number} custa uma ficha</translation>
    </message>
    <message>
        <source>4 to 9 only: you have no chip</source>
        <translation>Só de 4 a 9: você está sem fichas</translation>
    </message>
    <message>
        <source>Grab your cup and shake it, or hold Space. The die under it has twelve sides, and the best die takes the pot.</source>
        <translation>Pegue seu copo e sacuda, ou segure Espaço. O dado lá dentro tem doze lados, e o melhor leva o pote.</translation>
    </message>
    <message>
        <source>On HIGH the highest die wins, and on LOW the lowest. If the token suits your die, follow the card. If not, flip it.</source>
        <translation>No ALTO vence o maior dado, e no BAIXO, o menor. Se a moeda favorece seu dado, siga a carta. Se não, vire a moeda.</translation>
    </message>
    <message>
        <source>First hold your cup, or hold P, to see your die. Cards can change it, so look often.</source>
        <translation>Primeiro segure seu copo, ou o P, para ver seu dado. As cartas podem mudá-lo, então olhe sempre.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, all the lids come off.</source>
        <translation>GAME OVER é uma das cinco últimas cartas. Quando ela sai, todos os copos sobem.</translation>
    </message>
    <message>
        <source>Your die shows {die}</source>
        <translation>Seu dado mostra {die}</translation>
    </message>
    <message>
        <source>{name}’s die shows {die}</source>
        <translation>O dado de {name} mostra {die}</translation>
    </message>
    <message>
        <source>Followed by {names}</source>
        <translation>Seguida por {names}</translation>
    </message>
    <message>
        <source>Thrown away by {names}</source>
        <translation>Descartada por {names}</translation>
    </message>
    <message>
        <source>{gone} of {copies} gone</source>
        <translation>Fora: {gone} de {copies}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips}</source>
        <translation>Deu {side}: {chips} para {names}</translation>
    </message>
    <message>
        <source>{side} won: {names} took {chips} each</source>
        <translation>Deu {side}: {chips} por cabeça para {names}</translation>
    </message>
    <message>
        <source>Dice: {dice}</source>
        <translation>Dados: {dice}</translation>
    </message>
    <message>
        <source>Daylight Robbery</source>
        <translation>Mão grande</translation>
    </message>
    <message>
        <source>The biggest haul in one round: {count}</source>
        <translation>A maior bolada em uma rodada: {count}</translation>
    </message>
    <message>
        <source>Pancake Chef</source>
        <translation>Vira-panqueca</translation>
    </message>
    <message>
        <source>The most flips of the token: {count}</source>
        <translation>Mais viradas da moeda: {count}</translation>
    </message>
    <message>
        <source>So Near, So Far</source>
        <translation>Bateu na trave</translation>
    </message>
    <message>
        <source>The most pots missed by one: {count}</source>
        <translation>Mais potes perdidos por um: {count}</translation>
    </message>
    <message>
        <source>Right Die, Wrong Day</source>
        <translation>Dado certo, dia errado</translation>
    </message>
    <message>
        <source>The most pots lost to the token alone: {count}</source>
        <translation>Mais potes perdidos só pela moeda: {count}</translation>
    </message>
    <message>
        <source>Shake, peek and bluff your way to the pot.</source>
        <translation>Sacuda, espie, blefe e leve o pote.</translation>
    </message>
    <message>
        <source>Cards that look</source>
        <translation>Cartas que espiam</translation>
    </message>
    <message>
        <source>Cards that move cups</source>
        <translation>Cartas que movem copos</translation>
    </message>
    <message>
        <source>Cards that shake</source>
        <translation>Cartas que sacodem</translation>
    </message>
    <message>
        <source>Cards that cost chips</source>
        <translation>Cartas que custam fichas</translation>
    </message>
    <message>
        <source>Shake, then peek</source>
        <translation>Sacuda e espie</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Grab your cup, or hold Space. Then hold the cup, or P, to peek whenever you like.</source>
        <translation>Todo mundo põe uma ficha no pote e sacode um dado de doze lados. Pegue seu copo ou segure Espaço. Depois segure o copo, ou o P, para espiar quando quiser.</translation>
    </message>
    <message>
        <source>HIGH or LOW?</source>
        <translation>ALTO ou BAIXO?</translation>
    </message>
    <message>
        <source>The token says who will take the pot: the highest die, or the lowest. Every round starts on HIGH, and seldom stays there.</source>
        <translation>A moeda diz quem leva o pote: o maior dado ou o menor. Toda rodada começa no ALTO, e raramente fica nele.</translation>
    </message>
    <message>
        <source>Follow it, or flip</source>
        <translation>Siga ou vire</translation>
    </message>
    <message>
        <source>On your turn, draw a card. Do what it says, or throw it away and flip the token. The others will draw their own conclusions.</source>
        <translation>Na sua vez, compre uma carta. Faça o que ela diz, ou descarte e vire a moeda. O pessoal vai tirar as próprias conclusões.</translation>
    </message>
    <message>
        <source>GAME OVER is one of the last five cards. When it turns up, the best die takes the pot, and ties share it. Once somebody is broke, the richest player wins.</source>
        <translation>GAME OVER é uma das cinco últimas cartas. Quando ela sai, o melhor dado leva o pote; no empate, ele é dividido. Assim que alguém quebra, vence quem tem mais fichas.</translation>
    </message>
    <message>
        <source>{name} flipped to {side}</source>
        <translation>{name} virou para {side}</translation>
    </message>
    <message>
        <source>{name} spied on {one}</source>
        <translation>{name} espiou {one}</translation>
    </message>
    <message>
        <source>{name} swapped cups with {one}</source>
        <translation>{name} trocou de copo com {one}</translation>
    </message>
    <message>
        <source>{name} swapped {one} and {other}</source>
        <translation>{name} trocou {one} e {other}</translation>
    </message>
    <message>
        <source>{name} sent all cups left</source>
        <translation>{name} passou tudo à esquerda</translation>
    </message>
    <message>
        <source>{name} sent all cups right</source>
        <translation>{name} passou tudo à direita</translation>
    </message>
    <message>
        <source>{name} shook their own cup</source>
        <translation>{name} sacudiu o próprio copo</translation>
    </message>
    <message>
        <source>{name} shook {one}’s cup</source>
        <translation>{name} sacudiu o copo de {one}</translation>
    </message>
    <message>
        <source>{name} shook every cup</source>
        <translation>{name} sacudiu todos os copos</translation>
    </message>
    <message>
        <source>{name} asked: {one} had {low}–{high}</source>
        <translation>{name} perguntou: {one} tinha {low}–{high}</translation>
    </message>
    <message>
        <source>{name} showed: {one} had {die}</source>
        <translation>{name} mostrou: {one} tinha {die}</translation>
    </message>
    <message>
        <source>{name} paid to set their die</source>
        <translation>{name} pagou para ajustar o dado</translation>
    </message>
    <message>
        <source>{name} set their die for free</source>
        <translation>{name} ajustou o dado de graça</translation>
    </message>
    <message>
        <source>{name} made everybody pay</source>
        <translation>{name} fez todo mundo pagar</translation>
    </message>
    <message>
        <source>You saw {one}’s die: {die}</source>
        <translation>Você viu o dado de {one}: {die}</translation>
    </message>
    <message>
        <source>You set your die to {die}</source>
        <translation>Você ajustou seu dado para {die}</translation>
    </message>
    <message>
        <source>Threw away {card}</source>
        <translation>Descartou “{card}”</translation>
    </message>
    <message>
        <source>You have a new die. Peek to see it.</source>
        <translation>Você tem um dado novo. Dê uma espiada.</translation>
    </message>
    <message>
        <source>New die! Peek</source>
        <translation>Dado novo! Espie</translation>
    </message>
    <message>
        <source>Hold to see</source>
        <translation>Segure para ver</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is {low}.</source>
        <translation>{cup}: todo mundo sabe que o dado é {low}.</translation>
    </message>
    <message>
        <source>{cup}: everybody knows that the die is from {low} to {high}.</source>
        <translation>{cup}: todo mundo sabe que o dado vai de {low} a {high}.</translation>
    </message>
    <message>
        <source>{cup}: peek to see this die.</source>
        <translation>{cup}: espie para ver este dado.</translation>
    </message>
    <message>
        <source>Private Eye</source>
        <translation>Detetive</translation>
    </message>
    <message>
        <source>Switcheroo</source>
        <translation>Dança dos copos</translation>
    </message>
    <message>
        <source>Left Luggage</source>
        <translation>Tudo a bombordo</translation>
    </message>
    <message>
        <source>Right of Way</source>
        <translation>Tudo a estibordo</translation>
    </message>
    <message>
        <source>Shake-Up</source>
        <translation>Sacode</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <translation>Terremoto</translation>
    </message>
    <message>
        <source>Hot or Cold</source>
        <translation>Quente ou frio</translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation>Holofote</translation>
    </message>
    <message>
        <source>Hocus Pocus</source>
        <translation>Abracadabra</translation>
    </message>
    <message>
        <source>Sweetener</source>
        <translation>Vaquinha</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>GAME OVER</translation>
    </message>
    <message>
        <source>Look at another player’s die, in secret.</source>
        <translation>Olhe em segredo o dado de outra pessoa.</translation>
    </message>
    <message>
        <source>Make any two cups change places.</source>
        <translation>Troque dois copos quaisquer de lugar.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the left.</source>
        <translation>Todo mundo passa o copo para a esquerda.</translation>
    </message>
    <message>
        <source>Everybody passes their cup to the right.</source>
        <translation>Todo mundo passa o copo para a direita.</translation>
    </message>
    <message>
        <source>Shake any one cup again, even your own.</source>
        <translation>Sacuda de novo um copo, até o seu.</translation>
    </message>
    <message>
        <source>Every cup on the table is shaken again.</source>
        <translation>Todos os copos são sacudidos de novo.</translation>
    </message>
    <message>
        <source>All learn if another player has 1–4, 5–8 or 9–12.</source>
        <translation>A mesa descobre se outro dado é 1–4, 5–8 ou 9–12.</translation>
    </message>
    <message>
        <source>Show another player’s die to the whole table.</source>
        <translation>Mostre o dado de outra pessoa à mesa.</translation>
    </message>
    <message>
        <source>Set your die: 4&#xa0;to&#xa0;9 is free, the rest cost a chip.</source>
        <translation>Ajuste seu dado: de 4 a 9 é grátis; o resto, uma ficha.</translation>
    </message>
    <message>
        <source>Everybody adds a chip to the pot.</source>
        <translation>Todo mundo põe mais uma ficha no pote.</translation>
    </message>
    <message>
        <source>Lids off: the best die takes the pot!</source>
        <translation>Copos para cima: o melhor dado leva o pote!</translation>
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
        <translation>BAIXO</translation>
    </message>
    <message>
        <source>Your cup</source>
        <translation>Seu copo</translation>
    </message>
    <message>
        <source>{name}’s cup</source>
        <translation>Copo de {name}</translation>
    </message>
    <message>
        <source>Everybody puts a chip in the pot and shakes a twelve-sided die. Shake your cup with your thumb. Then hold it to peek, whenever you like.</source>
        <translation>Todo mundo põe uma ficha no pote e sacode um dado de doze lados. Sacuda seu copo com o polegar. Depois segure-o para espiar quando quiser.</translation>
    </message>
    <message>
        <source>Shake it with your thumb, or just tap it</source>
        <translation>Sacuda com o polegar, ou só toque</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Todas as jogadas</translation>
    </message>
    <message>
        <source>This round’s discards</source>
        <translation>Descarte desta rodada</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>Sacudir</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Segure e espie</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Cada jogada é anotada aqui.</translation>
    </message>
    <message>
        <source>The story of the {die}</source>
        <translation>A história do {die}</translation>
    </message>
    <message>
        <source>It was held in turn by {names}.</source>
        <translation>Ele passou por {names}.</translation>
    </message>
    <message>
        <source>The {die} began in {holder}’s cup.</source>
        <translation>O {die} começou no copo de {holder}.</translation>
    </message>
    <message>
        <source>The {die} never left {holder}’s cup.</source>
        <translation>O {die} nunca saiu de perto de {holder}.</translation>
    </message>
    <message>
        <source>{name} conjured up the {die}.</source>
        <translation>{name} tirou o {die} da cartola.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into their own cup.</source>
        <translation>{name} tirou o {die} ao sacudir o próprio copo.</translation>
    </message>
    <message>
        <source>{name} shook the {die} into {holder}’s cup.</source>
        <translation>{name} tirou o {die} ao sacudir o copo de {holder}.</translation>
    </message>
    <message>
        <source>You gave it away with {card}!</source>
        <translation>Você o deu de presente com “{card}”!</translation>
    </message>
    <message>
        <source>{name} gave it away with {card}!</source>
        <translation>{name} o deu de presente com “{card}”!</translation>
    </message>
    <message>
        <source>You took it from {other} with {card}.</source>
        <translation>Você o tomou de {other} com “{card}”.</translation>
    </message>
    <message>
        <source>{name} took it from {other} with {card}.</source>
        <translation>{name} o tomou de {other} com “{card}”.</translation>
    </message>
    <message>
        <source>{name} sent it to {winner} with {card}.</source>
        <translation>{name} o mandou para {winner} com “{card}”.</translation>
    </message>
    <message>
        <source>You flipped to {side}, but would have won on {other}!</source>
        <translation>Você virou para {side}, mas teria vencido no {other}!</translation>
    </message>
    <message>
        <source>{name} flipped to {side}, but would have won on {other}!</source>
        <translation>{name} virou para {side}, mas teria vencido no {other}!</translation>
    </message>
    <message>
        <source>You were one turn too late to flip to {other} and win.</source>
        <translation>Faltou uma jogada para você virar para {other} e vencer.</translation>
    </message>
    <message>
        <source>{name} was one turn too late to flip to {other} and win.</source>
        <translation>Faltou uma jogada para {name} virar para {other} e vencer.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost you the pot.</source>
        <translation>{flipper} virou para {side}, e você perdeu o pote.</translation>
    </message>
    <message>
        <source>{flipper}’s flip to {side} cost {name} the pot.</source>
        <translation>{flipper} virou para {side}, e {name} perdeu o pote.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} you would have won.</source>
        <translation>Ninguém virou. No {other}, você teria vencido.</translation>
    </message>
    <message>
        <source>Nobody flipped. On {other} {name} would have won.</source>
        <translation>Ninguém virou. No {other}, {name} teria vencido.</translation>
    </message>
    <message>
        <source>Who shuffles</source>
        <translation>Quem embaralha</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas do monte</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Chips each</source>
        <translation>Fichas por pessoa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
</context>
<context>
    <name>CupScreen</name>
    <message>
        <source>The table</source>
        <translation>A mesa</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>Somebody else first</source>
        <translation>Outra pessoa primeiro</translation>
    </message>
</context>
<context>
    <name>DealingScreen</name>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Dando as cartas…</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Bring in a file</source>
        <translation>Importar arquivo</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar uma lista</translation>
    </message>
    <message>
        <source>Start a new deck</source>
        <translation>Criar um baralho</translation>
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
        <translation>Renomear este baralho</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exportar este baralho</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Excluir este baralho</translation>
    </message>
    <message>
        <source>Write a question</source>
        <translation>Escrever pergunta</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Fazer minha cópia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n questions</source>
        <extracomment>English singular: %n question</extracomment>
        <translation>
            <numerusform>%n pergunta</numerusform>
            <numerusform>%n perguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Pessoal</translation>
    </message>
    <message>
        <source>Sticky situation</source>
        <translation>Saia justa</translation>
    </message>
    <message>
        <source>Reader&apos;s choice</source>
        <translation>Escolha livre</translation>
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
        <translation>{all}. Escolha uma carta para alterar.</translation>
    </message>
    <message>
        <source>No card has those words on it.</source>
        <translation>Nenhuma carta tem essas palavras.</translation>
    </message>
    <message>
        <source>No cards yet. The best ones are about the people at your table.</source>
        <translation>Ainda não há cartas. As melhores falam do pessoal da sua mesa.</translation>
    </message>
    <message>
        <source>Found no questions</source>
        <translation>Nenhuma pergunta encontrada</translation>
    </message>
    <message>
        <source>Mend the list, and try again.</source>
        <translation>Corrija a lista e tente de novo.</translation>
    </message>
    <message>
        <source>Your deck of this name has all of them already.</source>
        <translation>Seu baralho com este nome já tem todas.</translation>
    </message>
    <message>
        <source>You have a deck of this name, and the new ones will join it.</source>
        <translation>Você tem um baralho com este nome, e as novas vão para ele.</translation>
    </message>
    <message>
        <source>They will make a new deck. Nothing is saved until you say so.</source>
        <translation>Elas vão formar um baralho novo. Nada é salvo até você mandar.</translation>
    </message>
    <message>
        <source>Found {questions}</source>
        <translation>Achamos {questions}</translation>
    </message>
    <message>
        <source>Nothing to add</source>
        <translation>Nada a adicionar</translation>
    </message>
    <message>
        <source>Add {questions}</source>
        <translation>Adicionar {questions}</translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <extracomment>English singular: %n skipped</extracomment>
        <translation>
            <numerusform>%n ignorada</numerusform>
            <numerusform>%n ignoradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <extracomment>English singular: %n to check</extracomment>
        <translation>
            <numerusform>%n para conferir</numerusform>
            <numerusform>%n para conferir</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Vale conferir</translation>
    </message>
    <message>
        <source>Skipped {place}</source>
        <translation>Ignorado: {place}</translation>
    </message>
    <message>
        <source>Check {place}</source>
        <translation>Confira: {place}</translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which players fill with their answers.</source>
        <extracomment>English singular: %n card has a ___, which players fill with their answers.</extracomment>
        <translation>
            <numerusform>%n carta tem um ___, que é preenchido com as respostas.</numerusform>
            <numerusform>%n cartas têm um ___, que é preenchido com as respostas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cards have a ___, which is filled with somebody’s name.</source>
        <extracomment>English singular: %n card has a ___, which is filled with somebody’s name.</extracomment>
        <translation>
            <numerusform>%n carta tem um ___, que é preenchido com um nome.</numerusform>
            <numerusform>%n cartas têm um ___, que é preenchido com um nome.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is the same as {first}.</source>
        <translation>Está repetida: veja {first}.</translation>
    </message>
    <message>
        <source>“{category}” is not a category. Use 1, 2 or 3, or general, personal or sticky.</source>
        <translation>“{category}” não é uma categoria. Use 1, 2 ou 3, ou geral, pessoal ou situação.</translation>
    </message>
    <message>
        <source>It has {length} characters, and a card holds {limit}.</source>
        <translation>Tem {length} caracteres, e em uma carta cabem {limit}.</translation>
    </message>
    <message>
        <source>It has no words.</source>
        <translation>Não tem palavras.</translation>
    </message>
    <message>
        <source>It has no question.</source>
        <translation>Não tem pergunta.</translation>
    </message>
    <message>
        <source>It asks for {count} answers, and players write one.</source>
        <translation>Pede {count} respostas, e aqui se escreve uma.</translation>
    </message>
    <message>
        <source>It looks like a title or a note, not a question.</source>
        <translation>Parece um título ou uma nota, não uma pergunta.</translation>
    </message>
    <message>
        <source>Some of its letters were lost when the file was saved.</source>
        <translation>Algumas letras se perderam quando o arquivo foi salvo.</translation>
    </message>
    <message>
        <source>The spreadsheet shows an error here. Type an apostrophe before the question.</source>
        <translation>A planilha mostra um erro aqui. Digite um apóstrofo antes da pergunta.</translation>
    </message>
    <message>
        <source>It runs over into the next column. Put quotation marks round the question.</source>
        <translation>Ela invade a coluna seguinte. Ponha a pergunta entre aspas.</translation>
    </message>
    <message>
        <source>It opens a quotation mark and never closes it.</source>
        <translation>Abre aspas e não fecha.</translation>
    </message>
    <message>
        <source>This sheet has no column of questions.</source>
        <translation>Esta aba não tem coluna de perguntas.</translation>
    </message>
    <message>
        <source>It is an answer, not a question.</source>
        <translation>É uma resposta, não uma pergunta.</translation>
    </message>
    <message>
        <source>It is missing in this deck’s language, {language}.</source>
        <translation>Falta no idioma deste baralho ({language}).</translation>
    </message>
    <message>
        <source>It has no blank for a name, so it is not filed as personal.</source>
        <translation>Não tem lacuna para um nome, então não conta como pessoal.</translation>
    </message>
    <message>
        <source>It has a blank for a name, so it is filed as personal.</source>
        <translation>Tem lacuna para um nome, então conta como pessoal.</translation>
    </message>
    <message>
        <source>Topics such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Temas como “{category}” não são categorias, então o texto decide.</translation>
    </message>
    <message>
        <source>Groups such as “{category}” are not categories, so the wording decides instead.</source>
        <translation>Grupos como “{category}” não são categorias, então o texto decide.</translation>
    </message>
    <message>
        <source>The file has several languages. Kept: {kept}. Left out: {others}.</source>
        <translation>O arquivo tem vários idiomas. Fica: {kept}. Sai: {others}.</translation>
    </message>
    <message>
        <source>The list “{name}” is left out, because it is not the list of questions.</source>
        <translation>A lista “{name}” ficou de fora, porque não é a de perguntas.</translation>
    </message>
    <message>
        <source>This is read as a table, and the columns without questions are left out.</source>
        <translation>Isto é lido como tabela, e as colunas sem perguntas ficam de fora.</translation>
    </message>
    <message>
        <source>Its blank is for the answer, so it is shown as “…”. Cards like this: {count}.</source>
        <translation>A lacuna é para a resposta, então aparece como “…”. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>The “@” is taken as a blank for a name. Cards like this: {count}.</source>
        <translation>O “@” vale como lacuna para um nome. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>It names two players, but one name fills every blank. Cards like this: {count}.</source>
        <translation>Cita duas pessoas, mas um só nome preenche todas as lacunas. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>Its formatting codes are turned into plain text. Cards like this: {count}.</source>
        <translation>A formatação vira texto simples. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>It ran over several lines, which are joined. Cards like this: {count}.</source>
        <translation>Ocupava várias linhas, que foram unidas. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>Its choices are joined to the question. Cards like this: {count}.</source>
        <translation>As opções foram unidas à pergunta. Cartas assim: {count}.</translation>
    </message>
    <message>
        <source>An empty category is taken from the rows above, as under a merged cell.</source>
        <translation>Uma categoria vazia vem das linhas acima, como em uma célula mesclada.</translation>
    </message>
    <message>
        <source>Question marks stand where letters may have been lost. Save it as UTF-8.</source>
        <translation>Há pontos de interrogação onde letras podem ter se perdido. Salve como UTF-8.</translation>
    </message>
    <message>
        <source>The file does not say how its letters are stored. Check that they are right.</source>
        <translation>O arquivo não informa a codificação. Confira se as letras estão certas.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Isso é uma pasta ou um dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: {cause}.</source>
        <translation>Não dá para ler o arquivo: {cause}.</translation>
    </message>
    <message>
        <source>There are no questions in it.</source>
        <translation>Não há perguntas nele.</translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the most that a deck may be.</source>
        <translation>Ele passa de {limit} MB, o máximo para um baralho.</translation>
    </message>
    <message>
        <source>It has more than {limit} questions, the most that a deck may have.</source>
        <translation>Ele tem mais de {limit} perguntas, o máximo para um baralho.</translation>
    </message>
    <message>
        <source>It has lists within lists more than {limit} deep, which no deck has.</source>
        <translation>Ele tem listas aninhadas em mais de {limit} níveis, o que nenhum baralho tem.</translation>
    </message>
    <message>
        <source>It unpacks to far more than a deck may hold.</source>
        <translation>Descompactado, ele é muito maior do que cabe em um baralho.</translation>
    </message>
    <message>
        <source>It is not a list of questions. Save it as plain text, CSV, xlsx or ods.</source>
        <translation>Não é uma lista de perguntas. Salve como texto simples, CSV, xlsx ou ods.</translation>
    </message>
    <message>
        <source>It is an older or password-protected Office file. Save it as xlsx or CSV.</source>
        <translation>É um arquivo do Office antigo ou com senha. Salve como xlsx ou CSV.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or has a password. Save it again as xlsx or CSV.</source>
        <translation>A planilha está danificada ou tem senha. Salve de novo como xlsx ou CSV.</translation>
    </message>
    <message>
        <source>Its letters are stored in a way that cannot be told. Save it again as UTF-8.</source>
        <translation>Não dá para identificar a codificação. Salve de novo como UTF-8.</translation>
    </message>
    <message>
        <source>The letters on {place} are damaged or in another encoding. Save it as UTF-8.</source>
        <translation>Há letras danificadas ou em outra codificação ({place}). Salve como UTF-8.</translation>
    </message>
    <message>
        <source>It is not valid {format}: see {place}.</source>
        <translation>Não é um {format} válido: veja {place}.</translation>
    </message>
    <message>
        <source>Several columns could hold the questions. Write “Question” above the right one.</source>
        <translation>Várias colunas podem ter as perguntas. Escreva “Pergunta” acima da certa.</translation>
    </message>
    <message>
        <source>It holds data, but no list of questions.</source>
        <translation>Ele contém dados, mas nenhuma lista de perguntas.</translation>
    </message>
    <message>
        <source>It was saved by a newer version of WhatGUI. Update WhatGUI to open it.</source>
        <translation>Ele foi salvo por um WhatGUI mais novo. Atualize o WhatGUI para abrir.</translation>
    </message>
    <message>
        <source>The deck is damaged: {cause}.</source>
        <translation>O baralho está danificado: {cause}.</translation>
    </message>
    <message>
        <source>This deck has that question already.</source>
        <translation>Este baralho já tem essa pergunta.</translation>
    </message>
    <message>
        <source>This deck cannot be changed. Make your own copy of it first.</source>
        <translation>Este baralho não pode ser alterado. Faça sua cópia primeiro.</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}. Nothing was changed.</source>
        <translation>Não deu para salvar: {cause}. Nada foi alterado.</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>linha {number}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>linha {number}</translation>
    </message>
    <message>
        <source>item {number}</source>
        <translation>item {number}</translation>
    </message>
    <message>
        <source>sheet “{part}”, row {number}</source>
        <translation>aba “{part}”, linha {number}</translation>
    </message>
    <message>
        <source>“{part}”, item {number}</source>
        <translation>“{part}”, item {number}</translation>
    </message>
</context>
<context>
    <name>DecksDialog</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Edit or add decks</source>
        <translation>Editar baralhos</translation>
    </message>
    <message>
        <source>Plenty of every kind of question for a whole game.</source>
        <translation>Há perguntas de sobra de cada tipo para uma partida inteira.</translation>
    </message>
</context>
<context>
    <name>DecksPage</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Bring in questions</source>
        <translation>Importar perguntas</translation>
    </message>
    <message>
        <source>Lists and spreadsheets</source>
        <translation>Listas e planilhas</translation>
    </message>
    <message>
        <source>Pasted questions</source>
        <translation>Perguntas coladas</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Sua lista</translation>
    </message>
    <message>
        <source>Copy your questions first, one on each line. Then paste.</source>
        <translation>Primeiro copie suas perguntas, uma por linha. Depois cole.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation>Não deu certo</translation>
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
        <translation>Descarte desta rodada</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Doctor</name>
    <message>
        <source>The log is in {folder}</source>
        <translation>O registro está em {folder}</translation>
    </message>
    <message>
        <source>PROBLEM</source>
        <translation>PROBLEMA</translation>
    </message>
    <message>
        <source>note</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>This network has only IPv6</source>
        <translation>Esta rede só tem IPv6</translation>
    </message>
    <message>
        <source>WhatGUI needs IPv4. Try another Wi-Fi, or a phone’s hotspot.</source>
        <translation>O WhatGUI precisa de IPv4. Tente outro Wi-Fi, ou o roteador de um celular.</translation>
    </message>
    <message>
        <source>This network does not let laptops search</source>
        <translation>Esta rede não deixa os notebooks procurarem</translation>
    </message>
    <message>
        <source>Type the address that the host’s screen shows. If that fails too, use a phone’s hotspot.</source>
        <translation>Digite o endereço da tela do anfitrião. Se também falhar, use o roteador de um celular.</translation>
    </message>
    <message>
        <source>WhatGUI is kept to some networks</source>
        <translation>O WhatGUI está limitado a algumas redes</translation>
    </message>
    <message>
        <source>It was started with --interface or WHATGUI_INTERFACES, and sees tables only here:</source>
        <translation>Ele foi iniciado com --interface ou WHATGUI_INTERFACES, e só vê mesas aqui:</translation>
    </message>
    <message>
        <source>This laptop is not on a network</source>
        <translation>Este notebook não está em uma rede</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet: a phone’s hotspot will do.</source>
        <translation>Entre no mesmo Wi-Fi da turma. Não precisa de internet: o roteador de um celular serve.</translation>
    </message>
    <message>
        <source>The network gave this laptop no address</source>
        <translation>A rede não deu endereço a este notebook</translation>
    </message>
    <message>
        <source>Unless you are joined by a cable alone, leave the Wi-Fi and join it again.</source>
        <translation>A menos que use só um cabo, saia do Wi-Fi e entre de novo.</translation>
    </message>
    <message>
        <source>This laptop is on a network</source>
        <translation>Este notebook está em uma rede</translation>
    </message>
    <message>
        <source>Your friends’ addresses should begin with the same numbers as yours.</source>
        <translation>Os endereços da turma devem começar com os mesmos números que o seu.</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Cabo</translation>
    </message>
    <message>
        <source>Virtual machines</source>
        <translation>Máquinas virtuais</translation>
    </message>
    <message>
        <source>VPN</source>
        <translation>VPN</translation>
    </message>
    <message>
        <source>This laptop only</source>
        <translation>Só este notebook</translation>
    </message>
    <message>
        <source>A VPN is on</source>
        <translation>Há uma VPN ligada</translation>
    </message>
    <message>
        <source>Some VPNs hide the laptops beside you. If a table is missing, turn the VPN off for the evening, or let it allow the local network.</source>
        <translation>Algumas VPNs escondem os notebooks ao lado. Se faltar uma mesa, desligue a VPN por hoje, ou libere nela a rede local.</translation>
    </message>
    <message>
        <source>This laptop may not send to the network</source>
        <translation>Este notebook não pode enviar para a rede</translation>
    </message>
    <message>
        <source>This laptop does not hear its own search</source>
        <translation>Este notebook não ouve a própria busca</translation>
    </message>
    <message>
        <source>Its firewall is probably in the way.</source>
        <translation>O firewall dele deve estar atrapalhando.</translation>
    </message>
    <message>
        <source>It can search for tables</source>
        <translation>Ele consegue procurar mesas</translation>
    </message>
    <message>
        <source>The search was sent without any trouble.</source>
        <translation>A busca foi enviada sem problemas.</translation>
    </message>
    <message>
        <source>It can host a table</source>
        <translation>Ele consegue abrir uma mesa</translation>
    </message>
    <message>
        <source>WhatGUI can listen on port {port}.</source>
        <translation>O WhatGUI consegue escutar na porta {port}.</translation>
    </message>
    <message>
        <source>Port {port} is taken or forbidden</source>
        <translation>A porta {port} está ocupada ou proibida</translation>
    </message>
    <message>
        <source>You can join any table. If you host, friends will not see yours by themselves: they can type the address that your screen shows.</source>
        <translation>Você pode entrar em qualquer mesa. Se abrir uma, ela não aparece sozinha para a turma: é só digitarem o endereço da sua tela.</translation>
    </message>
    <message>
        <source>{name}’s table runs a newer WhatGUI</source>
        <translation>A mesa de {name} usa um WhatGUI mais novo</translation>
    </message>
    <message>
        <source>Update WhatGUI on this laptop to join it.</source>
        <translation>Atualize o WhatGUI neste notebook para entrar.</translation>
    </message>
    <message>
        <source>{name}’s table runs an older WhatGUI</source>
        <translation>A mesa de {name} usa um WhatGUI mais antigo</translation>
    </message>
    <message>
        <source>{name} must update WhatGUI.</source>
        <translation>{name} precisa atualizar o WhatGUI.</translation>
    </message>
    <message>
        <source>{name}’s table is on this laptop</source>
        <translation>A mesa de {name} está neste notebook</translation>
    </message>
    <message>
        <source>Friends who cannot see it can type {address}. If they still cannot connect, let them through this laptop’s firewall.</source>
        <translation>Quem não a vê pode digitar {address}. Se ainda não conectar, libere a entrada no firewall deste notebook.</translation>
    </message>
    <message>
        <source>Found {name}’s table, but cannot connect</source>
        <translation>A mesa de {name} aparece, mas não conecta</translation>
    </message>
    <message>
        <source>The firewall on {name}’s laptop is in the way. “Check the network” in the menu there, or “whatgui doctor”, shows the steps for that laptop.

Or let somebody else host. Only the host’s laptop has to take calls.</source>
        <translation>O firewall do notebook de {name} está atrapalhando. “Verificar a rede”, no menu de lá, ou “whatgui doctor” mostra os passos.

Ou deixe outra pessoa abrir a mesa. Só o notebook do anfitrião precisa aceitar conexões.</translation>
    </message>
    <message>
        <source>{name}’s table answers</source>
        <translation>A mesa de {name} responde</translation>
    </message>
    <message>
        <source>It is at {address}, and nothing is in the way. Go back and join it.</source>
        <translation>Ela está em {address}, e nada atrapalha. Volte e entre nela.</translation>
    </message>
    <message>
        <source>Other laptops with WhatGUI can be heard, so this Wi-Fi is fine. One of you must click Host. If somebody has, type the address that their screen shows.</source>
        <translation>Dá para ouvir outros notebooks com WhatGUI, então este Wi-Fi serve. Alguém precisa clicar em “Abrir uma mesa”. Se já clicou, digite o endereço da tela dessa pessoa.</translation>
    </message>
    <message>
        <source>Check that somebody has clicked Host, and that you are on their Wi-Fi. Then try typing the address that their screen shows.

Guest networks, as in hotels and cafés, keep laptops apart, and so can a VPN. A phone’s hotspot gets round the first.</source>
        <translation>Confira se alguém clicou em “Abrir uma mesa” e se vocês estão no mesmo Wi-Fi. Depois tente digitar o endereço da tela dessa pessoa.

Redes de visitantes, como as de hotéis e cafés, isolam os notebooks, e uma VPN também pode isolar. O roteador de um celular resolve o primeiro caso.</translation>
    </message>
    <message>
        <source>A firewall can hide a table too, the host’s above all. On this laptop:</source>
        <translation>Um firewall também pode esconder uma mesa, sobretudo o do anfitrião. Neste notebook:</translation>
    </message>
    <message>
        <source>No table answers</source>
        <translation>Nenhuma mesa responde</translation>
    </message>
    <message>
        <source>1. Open Windows Security, then Firewall &amp; network protection.
2. Choose “Allow an app through firewall”, then Change settings.
3. Tick WhatGUI (or Python), under both Private and Public.</source>
        <translation>1. Abra Segurança do Windows e depois Firewall e proteção de rede.
2. Escolha “Permitir um aplicativo pelo firewall” e depois Alterar configurações.
3. Marque WhatGUI (ou Python) em Privada e em Pública.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Network, Firewall and Options.
2. Turn off “Block all incoming connections”.
3. Set WhatGUI (or Python) to “Allow incoming connections”.</source>
        <translation>1. Abra Ajustes do Sistema e depois Rede, Firewall e Opções.
2. Desative “Bloquear todas as conexões de entrada”.
3. Defina WhatGUI (ou Python) como “Permitir conexões de entrada”.</translation>
    </message>
    <message>
        <source>1. Open System Settings, then Privacy &amp; Security, then Local Network.
2. Turn on WhatGUI (or Terminal, if you start it from there).
3. Quit WhatGUI, and open it again.</source>
        <translation>1. Abra Ajustes do Sistema, depois Privacidade e Segurança, depois Rede Local.
2. Ative WhatGUI (ou Terminal, se você o inicia por lá).
3. Feche o WhatGUI e abra de novo.</translation>
    </message>
    <message>
        <source>1. Turn off any VPN, or let it allow the local network.
2. If a firewall or a security program blocks outgoing traffic, allow WhatGUI in it.</source>
        <translation>1. Desligue qualquer VPN, ou libere nela a rede local.
2. Se um firewall ou programa de segurança bloqueia o tráfego de saída, libere nele o WhatGUI.</translation>
    </message>
    <message>
        <source>In any firewall, open UDP and TCP ports {first} to {last}.</source>
        <translation>Em qualquer firewall, abra as portas UDP e TCP de {first} a {last}.</translation>
    </message>
    <message>
        <source>In a terminal, type:</source>
        <translation>Em um terminal, digite:</translation>
    </message>
</context>
<context>
    <name>DoctorPage</name>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Por que não vejo a mesa?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Copy findings and log</source>
        <translation>Copiar resultado e registro</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Listening for tables</source>
        <translation>Procurando mesas</translation>
    </message>
    <message>
        <source>This takes a few seconds. It helps if a friend has clicked Host.</source>
        <translation>Leva alguns segundos. Ajuda se alguém já tiver aberto uma mesa.</translation>
    </message>
    <message>
        <source>Copied. It holds no answers, dice or secret keys.</source>
        <translation>Copiado. Não contém respostas, dados do jogo nem chaves secretas.</translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Friends on this Wi-Fi appear here as soon as they open WhatGUI.</source>
        <translation>Quem abrir o WhatGUI neste Wi-Fi aparece aqui na hora.</translation>
    </message>
    <message>
        <source>Let everybody in</source>
        <translation>Abrir para todo mundo</translation>
    </message>
    <message>
        <source>At the door</source>
        <translation>Na porta</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Plateia</translation>
    </message>
    <message>
        <source>A laptop is missing? They can type:</source>
        <translation>Falta um notebook? É só digitar:</translation>
    </message>
    <message>
        <source>This laptop is not on a network.</source>
        <translation>Este notebook não está em uma rede.</translation>
    </message>
    <message>
        <source>Join the Wi-Fi</source>
        <translation>Entre no Wi-Fi</translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} está batendo na porta</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>GameBox</name>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} pessoas</translation>
    </message>
</context>
<context>
    <name>GameTile</name>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>{fewest} a {most} pessoas</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Rounds that did not fit: {count}</source>
        <translation>Rodadas que não couberam: {count}</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>Salvo como {name}</translation>
    </message>
    <message>
        <source>It could not be saved there: {why}. Try another folder.</source>
        <translation>Não deu para salvar ali: {why}. Tente outra pasta.</translation>
    </message>
    <message>
        <source>Save the keepsake</source>
        <translation>Salvar a lembrança</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Prêmios</translation>
    </message>
    <message>
        <source>The rounds</source>
        <translation>As rodadas</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>No games yet.
Finish one, and its keepsake will be here.</source>
        <translation>Nenhuma partida ainda.
Termine uma, e a lembrança fica aqui.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Save as a web page</source>
        <translation>Salvar como página web</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Salvar como imagem</translation>
    </message>
    <message>
        <source>Not all games could be stored; the disk may be full. Save them elsewhere.</source>
        <translation>Nem todas as partidas foram guardadas; o disco pode estar cheio. Salve-as em outro lugar.</translation>
    </message>
    <message>
        <source>Games that are damaged or from a newer WhatGUI, and not shown: {count}</source>
        <translation>Partidas ocultas, por estarem danificadas ou serem de um WhatGUI mais novo: {count}</translation>
    </message>
    <message>
        <source>Pick a game to open its keepsake.</source>
        <translation>Escolha uma partida para abrir a lembrança.</translation>
    </message>
    <message>
        <source>It goes from this laptop for good. The other players keep theirs.</source>
        <translation>Ela some deste notebook de vez. As outras pessoas ficam com a delas.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Excluir esta partida?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>It could not be deleted: {why}</source>
        <translation>Não deu para excluir: {why}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Same as this laptop</source>
        <translation>O deste notebook</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message numerus="yes">
        <source>%n playing now</source>
        <extracomment>English singular: %n playing now</extracomment>
        <translation>
            <numerusform>%n jogando</numerusform>
            <numerusform>%n jogando</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the table</source>
        <extracomment>English singular: %n at the table</extracomment>
        <translation>
            <numerusform>%n na mesa</numerusform>
            <numerusform>%n na mesa</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Party games for laptops round one table</source>
        <translation>Jogos de festa para notebooks na mesma mesa</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Abrir uma mesa</translation>
    </message>
    <message>
        <source>Play on this laptop</source>
        <translation>Jogar neste notebook</translation>
    </message>
    <message>
        <source>Practise with bots</source>
        <translation>Treinar com bots</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Type your name, so that the host can see you and let you in.</source>
        <translation>Digite seu nome, para o anfitrião ver você e abrir a porta.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Hosting anew replaces it.</source>
        <translation>Uma mesa nova a substitui.</translation>
    </message>
    <message>
        <source>Your last table</source>
        <translation>Sua última mesa</translation>
    </message>
    <message>
        <source>{game} · Round {round}
Hosting anew replaces it.</source>
        <translation>{game} · Rodada {round}
Uma mesa nova a substitui.</translation>
    </message>
    <message>
        <source>Unfinished game</source>
        <translation>Partida não terminada</translation>
    </message>
    <message>
        <source>Forget this game?</source>
        <translation>Esquecer esta partida?</translation>
    </message>
    <message>
        <source>It cannot be resumed after.</source>
        <translation>Depois não dá para retomar.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Forget it</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Pick a game. It is a short one, and starts at once.</source>
        <translation>Escolha um jogo. A partida é curta e começa na hora.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A new table replaces the unfinished game on this laptop.</source>
        <translation>Uma mesa nova substitui a partida não terminada deste notebook.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>Começar do zero?</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>Short game</source>
        <translation>Partida curta</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Cronômetro</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>By the book</source>
        <translation>Regras oficiais</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Por sorteio</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>___ is for the answer</source>
        <translation>___ é para a resposta</translation>
    </message>
    <message>
        <source>Deck name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>The deck’s name</source>
        <translation>Nome do baralho</translation>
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
        <translation>{name} convida você para jogar</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Sentar</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Não, valeu</translation>
    </message>
</context>
<context>
    <name>KeepsakeView</name>
    <message>
        <source>The rounds</source>
        <translation>As rodadas</translation>
    </message>
</context>
<context>
    <name>LeavePrompt</name>
    <message>
        <source>Who takes the table?</source>
        <translation>Quem assume a mesa?</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fechar a mesa</translation>
    </message>
    <message>
        <source>Close WhatGUI?</source>
        <translation>Fechar o WhatGUI?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Leave the table?</source>
        <translation>Sair da mesa?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
</context>
<context>
    <name>Leaving</name>
    <message>
        <source>Pick the laptop that carries on. This round starts again there.</source>
        <translation>Escolha o notebook que continua. Esta rodada recomeça nele.</translation>
    </message>
    <message>
        <source>Pick the laptop that carries on as the host.</source>
        <translation>Escolha o notebook que continua como anfitrião.</translation>
    </message>
    <message>
        <source>The game stops here. It is saved, and Home will offer to resume it.</source>
        <translation>A partida para aqui. Ela fica salva, e você pode retomá-la no início.</translation>
    </message>
    <message>
        <source>The table closes for everybody.</source>
        <translation>A mesa fecha para todo mundo.</translation>
    </message>
    <message>
        <source>Your seats are kept. Open WhatGUI again to go back to them.</source>
        <translation>Os lugares de vocês ficam guardados. Abra o WhatGUI de novo para voltar.</translation>
    </message>
    <message>
        <source>Everybody who plays on this laptop leaves with you.</source>
        <translation>Todo mundo que joga neste notebook sai com você.</translation>
    </message>
    <message>
        <source>Your seat is kept. Open WhatGUI again to go back to it.</source>
        <translation>Seu lugar fica guardado. Abra o WhatGUI de novo para voltar.</translation>
    </message>
    <message>
        <source>The game goes on without you, and a bot may play your seat.</source>
        <translation>A partida segue sem você, e um bot pode jogar no seu lugar.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
</context>
<context>
    <name>LibraryView</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Got a list of your own? Drop the file anywhere on this window.</source>
        <translation>Tem uma lista sua? Solte o arquivo em qualquer lugar desta janela.</translation>
    </message>
    <message>
        <source>They’re in, and ticked for the next game.</source>
        <translation>Adicionadas e marcadas para a próxima partida.</translation>
    </message>
    <message>
        <source>They’re in. Tick this deck in the lobby to play with it.</source>
        <translation>Adicionadas. Marque este baralho na sala para jogar com ele.</translation>
    </message>
    <message>
        <source>{file} is left out. {why}</source>
        <translation>{file} ficou de fora. {why}</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Um baralho novo</translation>
    </message>
    <message>
        <source>Our questions</source>
        <translation>Nossas perguntas</translation>
    </message>
    <message>
        <source>{name}, my way</source>
        <translation>{name}, do meu jeito</translation>
    </message>
    <message>
        <source>This copy is yours to change.</source>
        <translation>Esta cópia é sua: mude à vontade.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Um nome novo</translation>
    </message>
    <message>
        <source>“{name}” is deleted. Undo brings it back.</source>
        <translation>“{name}” foi excluído. “Desfazer” traz de volta.</translation>
    </message>
    <message>
        <source>Change this card</source>
        <translation>Alterar esta carta</translation>
    </message>
    <message>
        <source>A new card</source>
        <translation>Uma carta nova</translation>
    </message>
    <message>
        <source>The card is deleted. Undo brings it back.</source>
        <translation>A carta foi excluída. “Desfazer” traz de volta.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message>
        <source>WhatGUI deck</source>
        <translation>Baralho do WhatGUI</translation>
    </message>
    <message>
        <source>For a spreadsheet</source>
        <translation>Para planilha</translation>
    </message>
    <message>
        <source>Export this deck</source>
        <translation>Exportar este baralho</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Salvo como {file}.</translation>
    </message>
</context>
<context>
    <name>LineupDialog</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>as do anfitrião</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Perguntas</translation>
    </message>
    <message>
        <source>Going through the questions…</source>
        <translation>Conferindo as perguntas…</translation>
    </message>
    <message>
        <source>{deck} lends what is missing: {categories}.</source>
        <translation>{deck} empresta o que falta: {categories}.</translation>
    </message>
    <message>
        <source>Too few, so some will come round again: {categories}.</source>
        <translation>São poucas, então algumas vão se repetir: {categories}.</translation>
    </message>
    <message>
        <source>Pick who plays</source>
        <translation>Escolher quem joga</translation>
    </message>
    <message>
        <source>More players than seats</source>
        <translation>Mais gente que lugares</translation>
    </message>
    <message>
        <source>Pick who plays this game. The others watch, and keep their places.</source>
        <translation>Escolha quem joga esta partida. O resto assiste e continua na mesa.</translation>
    </message>
    <message>
        <source>Add rounds</source>
        <translation>Mais rodadas</translation>
    </message>
    <message>
        <source>More questions than rounds</source>
        <translation>Mais perguntas que rodadas</translation>
    </message>
    <message numerus="yes">
        <source>%n were slipped in, and each needs a round of its own.</source>
        <extracomment>English singular: %n was slipped in, and needs a round of its own.</extracomment>
        <translation>
            <numerusform>%n foi infiltrada e precisa de uma rodada só dela.</numerusform>
            <numerusform>%n foram infiltradas, e cada uma precisa de uma rodada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are knocking</source>
        <extracomment>English singular: %n is knocking</extracomment>
        <translation>
            <numerusform>%n está batendo na porta</numerusform>
            <numerusform>%n estão batendo na porta</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is knocking</source>
        <translation>{name} está batendo na porta</translation>
    </message>
    <message>
        <source>Let them in at the door, or turn them away.</source>
        <translation>Abra a porta ou recuse.</translation>
    </message>
    <message>
        <source>One table is enough for everybody. Join theirs?</source>
        <translation>Uma mesa dá para todo mundo. Ir para a outra?</translation>
    </message>
    <message>
        <source>One table is enough. Call them over to yours.</source>
        <translation>Uma mesa basta. Chame o pessoal para a sua.</translation>
    </message>
    <message>
        <source>{name} is hosting too</source>
        <translation>{name} também abriu uma mesa</translation>
    </message>
    <message>
        <source>Waiting for the game to start</source>
        <translation>Esperando a partida começar</translation>
    </message>
    <message>
        <source>Waiting for {name} to start</source>
        <translation>Esperando {name} começar</translation>
    </message>
    <message>
        <source>You are watching. The host can give you a seat.</source>
        <translation>Você está assistindo. O anfitrião pode te dar um lugar.</translation>
    </message>
    <message>
        <source>You sit this game out, and keep your place for the next.</source>
        <translation>Você fica fora desta partida e mantém o lugar para a próxima.</translation>
    </message>
    <message>
        <source>You’re in! Meanwhile, slip in a question of your own.</source>
        <translation>Você entrou! Enquanto isso, infiltre uma pergunta sua.</translation>
    </message>
    <message>
        <source>You’re in! Make yourself comfortable.</source>
        <translation>Você entrou! Fique à vontade.</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more players</source>
        <extracomment>English singular: Needs %n more player</extracomment>
        <translation>
            <numerusform>Falta %n pessoa</numerusform>
            <numerusform>Faltam %n pessoas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many are sitting out. Change who plays.</source>
        <translation>Tem gente demais de fora. Mude quem joga.</translation>
    </message>
    <message>
        <source>Invite friends as they appear at the door, or add a bot.</source>
        <translation>Convide quem aparecer na porta, ou adicione um bot.</translation>
    </message>
    <message>
        <source>Gather your players</source>
        <translation>Junte a turma</translation>
    </message>
    <message>
        <source>Away: {names}. Wait for them, or click a seat to remove it.</source>
        <translation>Ausentes: {names}. Espere, ou clique em um lugar para removê-lo.</translation>
    </message>
    <message>
        <source>Drag the seats into the order of your real table.</source>
        <translation>Arraste os lugares para a ordem da mesa de verdade.</translation>
    </message>
    <message>
        <source>Start when everybody is here</source>
        <translation>Comece quando todo mundo chegar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Com calma</translation>
    </message>
    <message>
        <source>Brisk</source>
        <translation>Com pressa</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Tranquilo</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Usually {low} to {high} min</source>
        <translation>Em geral, {low} a {high} min</translation>
    </message>
    <message>
        <source>About {minutes} min</source>
        <translation>Uns {minutes} min</translation>
    </message>
    <message numerus="yes">
        <source>About %n minutes</source>
        <extracomment>English singular: About %n minute</extracomment>
        <translation>
            <numerusform>Cerca de %n minuto</numerusform>
            <numerusform>Cerca de %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>No house rules.</source>
        <translation>Sem regras da casa.</translation>
    </message>
    <message>
        <source>Short game</source>
        <translation>Partida curta</translation>
    </message>
    <message>
        <source>Timers</source>
        <translation>Cronômetro</translation>
    </message>
    <message numerus="yes">
        <source>{names} have a WhatGUI that is too old for: {features}.</source>
        <extracomment>English singular: {names}’s WhatGUI is too old for: {features}.</extracomment>
        <translation>
            <numerusform>O WhatGUI de {names} é antigo demais para: {features}.</numerusform>
            <numerusform>{names} têm um WhatGUI antigo demais para: {features}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Infiltrar pergunta</translation>
    </message>
    <message>
        <source>It is sure to come up, and nobody is told who wrote it.
Type ___ where a name should go.</source>
        <translation>Ela vai sair com certeza, e ninguém fica sabendo quem escreveu.
Digite ___ onde deve entrar um nome.</translation>
    </message>
    <message>
        <source>Your question</source>
        <translation>Sua pergunta</translation>
    </message>
    <message>
        <source>What would ___ never lend to anybody?</source>
        <translation>O que ___ jamais emprestaria?</translation>
    </message>
    <message>
        <source>Slip it in</source>
        <translation>Infiltrar</translation>
    </message>
    <message>
        <source>Take back question {number}</source>
        <translation>Retirar a pergunta {number}</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Segure e espie</translation>
    </message>
    <message>
        <source>That one is in already.</source>
        <translation>Essa já está lá.</translation>
    </message>
    <message>
        <source>Your hand is full. Take one back to make room.</source>
        <translation>Sua mão está cheia. Retire uma para abrir espaço.</translation>
    </message>
    <message>
        <source>How we play</source>
        <translation>Como jogamos</translation>
    </message>
    <message>
        <source>Mix the decks</source>
        <translation>Combine os baralhos</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Quem joga?</translation>
    </message>
    <message numerus="yes">
        <source>%n picked for {most} seats. The others keep their places.</source>
        <extracomment>English singular: %n picked for {most} seats. The others keep their places.</extracomment>
        <translation>
            <numerusform>%n pessoa para {most} lugares. O resto continua na mesa.</numerusform>
            <numerusform>%n pessoas para {most} lugares. O resto continua na mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>How well should this bot play?</source>
        <translation>Qual é o nível deste bot?</translation>
    </message>
    <message>
        <source>Striking out a name puts a number in its place.
Whoever is removed can knock again.</source>
        <translation>Um nome riscado vira um número.
Quem sai assim pode bater na porta de novo.</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>Change who plays</source>
        <translation>Mudar quem joga</translation>
    </message>
    <message>
        <source>Join their table instead</source>
        <translation>Ir para a outra mesa</translation>
    </message>
    <message>
        <source>Add a player on this laptop</source>
        <translation>Adicionar alguém neste notebook</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Slip in a question</source>
        <translation>Infiltrar pergunta</translation>
    </message>
    <message>
        <source>Shuffling…</source>
        <translation>Embaralhando…</translation>
    </message>
</context>
<context>
    <name>LobbySeat</name>
    <message>
        <source>Host</source>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>Wins tonight: {wins}</source>
        <translation>Vitórias de hoje: {wins}</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys. Click for more.</source>
        <translation>Arraste ou use as setas. Clique para ver mais.</translation>
    </message>
</context>
<context>
    <name>LocalPlayersCard</name>
    <message>
        <source>Who plays on this laptop?</source>
        <translation>Quem joga neste notebook?</translation>
    </message>
    <message>
        <source>You pass it round, and each of you sees only your own secrets.</source>
        <translation>Ele passa de mão em mão, e cada pessoa só vê os próprios segredos.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Na mesa</translation>
    </message>
    <message>
        <source>Knocking…</source>
        <translation>Toc, toc…</translation>
    </message>
    <message>
        <source>Take {name} off</source>
        <translation>Tirar {name}</translation>
    </message>
    <message>
        <source>Played here before</source>
        <translation>Já jogaram aqui</translation>
    </message>
    <message>
        <source>Add {name} again</source>
        <translation>Incluir {name} de novo</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>Red heart</source>
        <translation>Coração vermelho</translation>
    </message>
    <message>
        <source>Blue fish</source>
        <translation>Peixe azul</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Estrela amarela</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Folha verde</translation>
    </message>
    <message>
        <source>Purple moon</source>
        <translation>Lua roxa</translation>
    </message>
    <message>
        <source>Orange cat</source>
        <translation>Gato laranja</translation>
    </message>
    <message>
        <source>Turquoise bolt</source>
        <translation>Raio turquesa</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Flor rosa</translation>
    </message>
    <message>
        <source>White ghost</source>
        <translation>Fantasma branco</translation>
    </message>
    <message>
        <source>Lime note</source>
        <translation>Nota verde-limão</translation>
    </message>
    <message>
        <source>Indigo rocket</source>
        <translation>Foguete índigo</translation>
    </message>
    <message>
        <source>Brown mushroom</source>
        <translation>Cogumelo marrom</translation>
    </message>
    <message>
        <source>Magenta gem</source>
        <translation>Joia magenta</translation>
    </message>
    <message>
        <source>Ice-blue cloud</source>
        <translation>Nuvem azul-clara</translation>
    </message>
    <message>
        <source>Mint tree</source>
        <translation>Árvore menta</translation>
    </message>
    <message>
        <source>Peach paw</source>
        <translation>Pata pêssego</translation>
    </message>
    <message>
        <source>Grey boat</source>
        <translation>Barco cinza</translation>
    </message>
</context>
<context>
    <name>MemberDialog</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>How well it plays</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Riscar o nome</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>MoveControls</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>NameButton</name>
    <message>
        <source>Put this name in the blank</source>
        <translation>Pôr este nome na lacuna</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>The deck’s name</source>
        <translation>Nome do baralho</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Call it that</source>
        <translation>Usar este nome</translation>
    </message>
</context>
<context>
    <name>NameEditor</name>
    <message>
        <source>Choose your colour</source>
        <translation>Escolha sua cor</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Pick your piece</source>
        <translation>Escolha sua peça</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} e {last}</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>This laptop has no voice for {language}. Add one in the system’s settings.</source>
        <translation>Este notebook não tem voz para {language}. Adicione uma nas configurações do sistema.</translation>
    </message>
    <message>
        <source>The narrator is on.</source>
        <translation>A narração está ligada.</translation>
    </message>
</context>
<context>
    <name>NearbyPanel</name>
    <message>
        <source>Tables nearby</source>
        <translation>Mesas por perto</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Por endereço</translation>
    </message>
    <message>
        <source>The table’s address</source>
        <translation>Endereço da mesa</translation>
    </message>
    <message>
        <source>Address on the host’s screen</source>
        <translation>Endereço na tela do anfitrião</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Why can’t I see the table?</source>
        <translation>Por que não vejo a mesa?</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>It runs a newer WhatGUI. Update this laptop to join.</source>
        <translation>Ela usa um WhatGUI mais novo. Atualize o seu para entrar.</translation>
    </message>
    <message>
        <source>It runs an older WhatGUI. Its host must update.</source>
        <translation>Ela usa um WhatGUI mais antigo. O anfitrião precisa atualizar.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>O que fazer</translation>
    </message>
    <message>
        <source>Found, but cannot connect</source>
        <translation>Aparece, mas não conecta</translation>
    </message>
    <message>
        <source>Going back to your seat…</source>
        <translation>Voltando ao seu lugar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Knocking… The host will let you in.</source>
        <translation>Toc, toc… O anfitrião já vai abrir.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Cheia</translation>
    </message>
    <message>
        <source>Nearly there</source>
        <translation>Quase lá</translation>
    </message>
    <message>
        <source>Your knock shows on the host’s screen.</source>
        <translation>Sua batida aparece na tela do anfitrião.</translation>
    </message>
    <message>
        <source>Pull up a chair</source>
        <translation>Puxe uma cadeira</translation>
    </message>
    <message>
        <source>Join to play, or just watch.</source>
        <translation>Entre para jogar, ou só assista.</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Sem rede</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi as your friends. It needs no internet. You can practise with bots meanwhile.</source>
        <translation>Entre no mesmo Wi-Fi da turma. Não precisa de internet. Enquanto isso, treine com bots.</translation>
    </message>
    <message>
        <source>This Wi-Fi will not do</source>
        <translation>Este Wi-Fi não serve</translation>
    </message>
    <message>
        <source>Ask for the address</source>
        <translation>Peça o endereço</translation>
    </message>
    <message>
        <source>This laptop may not use the network</source>
        <translation>Este notebook não pode usar a rede</translation>
    </message>
    <message>
        <source>No table yet</source>
        <translation>Nenhuma mesa ainda</translation>
    </message>
    <message>
        <source>Is somebody hosting, on this same Wi-Fi? A guest network, a VPN or a firewall can hide a table. The address on the host’s screen may still work.</source>
        <translation>Alguém abriu uma mesa neste mesmo Wi-Fi? Rede de visitantes, VPN ou firewall podem escondê-la. O endereço na tela do anfitrião ainda pode funcionar.</translation>
    </message>
    <message>
        <source>Looking for tables…</source>
        <translation>Procurando mesas…</translation>
    </message>
    <message>
        <source>When a friend on this Wi-Fi hosts, their table appears here.</source>
        <translation>Quando alguém abrir uma mesa neste Wi-Fi, ela aparece aqui.</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>Chamando…</translation>
    </message>
    <message>
        <source>No table answered at {address}. Check it against the host’s screen.</source>
        <translation>Nenhuma mesa respondeu em {address}. Compare com a tela do anfitrião.</translation>
    </message>
    <message>
        <source>The table answers, but the host’s firewall keeps this laptop out.</source>
        <translation>A mesa responde, mas o firewall do anfitrião barra este notebook.</translation>
    </message>
    <message>
        <source>On the host’s laptop:</source>
        <translation>No notebook do anfitrião:</translation>
    </message>
    <message>
        <source>If theirs is another system, “Check the network” in their menu has the steps.</source>
        <translation>Se o sistema de lá for outro, “Verificar a rede”, no menu de lá, tem os passos.</translation>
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
        <translation>Sem contato com a mesa. Reconectando…</translation>
    </message>
    <message>
        <source>The host’s laptop is silent</source>
        <translation>O notebook do anfitrião não responde</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>Digitar endereço</translation>
    </message>
    <message>
        <source>Carry on from this laptop</source>
        <translation>Continuar daqui</translation>
    </message>
    <message>
        <source>Wait, and you go back to your seat when it returns. If it is gone for good, one player carries on and the rest follow. This round then starts again.</source>
        <translation>Espere, e você volta ao seu lugar quando ele voltar. Se não voltar mais, alguém assume e o resto acompanha. Aí esta rodada recomeça.</translation>
    </message>
    <message>
        <source>Moving to {name}’s laptop: {here} of {needed} so far</source>
        <translation>Indo para o notebook de {name}: {here} de {needed} até agora</translation>
    </message>
    <message>
        <source>Gathering the players: {here} of {needed} so far</source>
        <translation>Juntando a turma: {here} de {needed} até agora</translation>
    </message>
    <message>
        <source>Go on without the rest</source>
        <translation>Seguir sem o resto</translation>
    </message>
    <message>
        <source>Nobody has arrived. If their game is still going, check this laptop’s Wi-Fi. If not, its firewall may be in the way, and another player can try.</source>
        <translation>Ninguém chegou. Se a partida do pessoal continua, confira o Wi-Fi deste notebook. Se não, o firewall dele pode estar atrapalhando, e outra pessoa pode tentar.</translation>
    </message>
    <message>
        <source>Anybody who is left behind can type this address: {address}</source>
        <translation>Quem ficar para trás pode digitar este endereço: {address}</translation>
    </message>
    <message>
        <source>{name} asks to watch</source>
        <translation>{name} quer assistir</translation>
    </message>
    <message>
        <source>{name} asks to play</source>
        <translation>{name} quer jogar</translation>
    </message>
    <message>
        <source>{name} asks for their seat back</source>
        <translation>{name} pede o lugar de volta</translation>
    </message>
    <message>
        <source>Check that it is really them: this phone will get that seat and its secrets.</source>
        <translation>Confira se é mesmo essa pessoa: este celular vai ficar com o lugar e os segredos dela.</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>{name} is back</source>
        <translation>{name} voltou</translation>
    </message>
    <message>
        <source>{name} has no seat yet</source>
        <translation>{name} ainda não tem lugar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>{name} has left</source>
        <translation>{name} saiu</translation>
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
        <translation>O anfitrião pausou a partida</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The game is paused</source>
        <translation>A partida está pausada</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You are the host now.</source>
        <translation>Agora você comanda a mesa.</translation>
    </message>
    <message>
        <source>{name} is the host now.</source>
        <translation>Agora {name} comanda a mesa.</translation>
    </message>
    <message>
        <source>The game ends after this round.</source>
        <translation>A partida acaba após esta rodada.</translation>
    </message>
    <message>
        <source>You play from the next round.</source>
        <translation>Você joga a partir da próxima rodada.</translation>
    </message>
</context>
<context>
    <name>NumberDial</name>
    <message>
        <source>Hold to choose your number</source>
        <translation>Segure para escolher seu número</translation>
    </message>
    <message>
        <source>Hold Space and press the arrow keys</source>
        <translation>Segure Espaço e use as setas</translation>
    </message>
</context>
<context>
    <name>OwnerList</name>
    <message>
        <source>Owned up</source>
        <translation>Confissões</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>What’s your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Choose another colour</source>
        <translation>Escolher outra cor</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Só assistir</translation>
    </message>
    <message>
        <source>Type your name, and pull up a chair.</source>
        <translation>Digite seu nome e puxe uma cadeira.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Sou {name}</translation>
    </message>
    <message>
        <source>Playing already? Ask the host for your seat back.</source>
        <translation>Já estava jogando? Peça seu lugar de volta ao anfitrião.</translation>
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
        <translation>O anfitrião já vai abrir. Sua batida aparece na tela de lá.</translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation>Mesa de {name}</translation>
    </message>
    <message>
        <source>Join the table</source>
        <translation>Entre na mesa</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>The table is waiting for them</source>
        <translation>A mesa espera esta pessoa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Players and scores</source>
        <translation>Nomes e pontos</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Your seat is kept. If this lasts, check the Wi-Fi, or scan the code again.</source>
        <translation>Seu lugar fica guardado. Se demorar, confira o Wi-Fi ou escaneie o código de novo.</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jogar aqui</translation>
    </message>
    <message>
        <source>Your seat is open in another tab.</source>
        <translation>Seu lugar está aberto em outra aba.</translation>
    </message>
    <message>
        <source>The host has given your seat to another phone.</source>
        <translation>O anfitrião deu seu lugar a outro celular.</translation>
    </message>
    <message>
        <source>The host has switched phones off. Your seat is kept.</source>
        <translation>O anfitrião desativou os celulares. Seu lugar fica guardado.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Keepsake</source>
        <translation>Lembrança</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>O anfitrião escolhe o que vem agora.</translation>
    </message>
    <message>
        <source>Waiting for the deal…</source>
        <translation>Dando as cartas…</translation>
    </message>
    <message>
        <source>{game} cannot be played in a browser. Use a laptop, or wait for the next game.</source>
        <translation>Não dá para jogar {game} no navegador. Use um notebook ou espere a próxima partida.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Anfitrião</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Você está assistindo a esta partida.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Sair da mesa</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>PassRound</name>
    <message>
        <source>Who takes the laptop?</source>
        <translation>Quem pega o notebook?</translation>
    </message>
    <message>
        <source>Anybody here can take it, to look at their own secrets.</source>
        <translation>Qualquer pessoa aqui pode pegá-lo para ver os próprios segredos.</translation>
    </message>
    <message>
        <source>Their move</source>
        <translation>Falta jogar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Largar</translation>
    </message>
    <message>
        <source>Choose only yourself.</source>
        <translation>Escolha só o seu nome.</translation>
    </message>
    <message>
        <source>Whose question is it?</source>
        <translation>De quem é a pergunta?</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>O resto, olhe para o outro lado.</translation>
    </message>
</context>
<context>
    <name>Passing</name>
    <message>
        <source>Pass the laptop to {name}</source>
        <translation>Passe o notebook para {name}</translation>
    </message>
    <message>
        <source>Everybody else, look away.</source>
        <translation>O resto, olhe para o outro lado.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Sou {name}</translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando {names}</translation>
    </message>
    <message>
        <source>The table is hidden, because this laptop is shared.</source>
        <translation>A mesa está oculta, porque este notebook é compartilhado.</translation>
    </message>
    <message>
        <source>Take the laptop</source>
        <translation>Pegar o notebook</translation>
    </message>
    <message>
        <source>{name}, your move. All may look.</source>
        <translation>{name}, sua vez. Todo mundo pode olhar.</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Depois é {name}</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Passar adiante</translation>
    </message>
    <message>
        <source>{name} has the laptop</source>
        <translation>{name} está com o notebook</translation>
    </message>
    <message>
        <source>Put it down</source>
        <translation>Largar</translation>
    </message>
</context>
<context>
    <name>PeekControls</name>
    <message>
        <source>Hold to peek (P)</source>
        <translation>Segure e espie (P)</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Has left</source>
        <translation>Saiu</translation>
    </message>
    <message>
        <source>Joins next round</source>
        <translation>Entra na próxima rodada</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Assistindo</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jogando</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>De fora</translation>
    </message>
    <message>
        <source>Bot plays one move</source>
        <translation>Bot por uma jogada</translation>
    </message>
    <message>
        <source>Bot plays on</source>
        <translation>Bot continua</translation>
    </message>
    <message>
        <source>Bot plays until back</source>
        <translation>Bot até voltar</translation>
    </message>
    <message>
        <source>Seat next round</source>
        <translation>Na próxima rodada</translation>
    </message>
    <message>
        <source>Replace a bot</source>
        <translation>Substituir um bot</translation>
    </message>
</context>
<context>
    <name>PeopleMenu</name>
    <message>
        <source>Who is here</source>
        <translation>Quem está aqui</translation>
    </message>
    <message>
        <source>Pick somebody to seat, stand in for or remove.</source>
        <translation>Escolha alguém para dar um lugar, pôr um bot ou remover.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Strike out the name</source>
        <translation>Riscar o nome</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Remover da mesa</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>{name} takes its seat and its score.</source>
        <translation>{name} fica com o lugar e os pontos dele.</translation>
    </message>
    <message>
        <source>Which bot?</source>
        <translation>Qual bot?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>{name} will have to knock to come back.</source>
        <translation>{name} vai ter que bater na porta para voltar.</translation>
    </message>
    <message>
        <source>Remove from the table?</source>
        <translation>Remover da mesa?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>PhoneDialog</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>Play on a phone</source>
        <translation>Jogar no celular</translation>
    </message>
    <message>
        <source>Let phones and browsers join</source>
        <translation>Aceitar celulares e navegadores</translation>
    </message>
    <message>
        <source>A browser’s seat is not sealed: somebody who can listen in on this Wi-Fi could read its secrets, or take it. Laptops with WhatGUI stay sealed.</source>
        <translation>Um lugar no navegador não é criptografado: quem bisbilhotar este Wi-Fi pode ler os segredos dele ou tomá-lo. Notebooks com WhatGUI continuam protegidos.</translation>
    </message>
    <message>
        <source>Phones are switched off.</source>
        <translation>Os celulares estão desativados.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for phones.</source>
        <translation>Este notebook não conseguiu abrir uma porta para celulares.</translation>
    </message>
    <message>
        <source>No Wi-Fi. On this laptop only:</source>
        <translation>Sem Wi-Fi. Só neste notebook:</translation>
    </message>
    <message>
        <source>Scan the code, or type:</source>
        <translation>Escaneie o código ou digite:</translation>
    </message>
    <message>
        <source>The phone must be on this Wi-Fi. If nothing loads, turn its mobile data off.</source>
        <translation>O celular precisa estar neste Wi-Fi. Se nada carregar, desligue os dados móveis.</translation>
    </message>
    <message>
        <source>QR code for joining from a phone</source>
        <translation>Código QR para entrar pelo celular</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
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
        <translation>Uma carta de perguntas, virada para baixo</translation>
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
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation>Pôr no baralho</translation>
    </message>
    <message>
        <source>It’s in the deck. Got another?</source>
        <translation>Já está no baralho. Mais uma?</translation>
    </message>
</context>
<context>
    <name>Reactions</name>
    <message>
        <source>Laugh</source>
        <translation>Risada</translation>
    </message>
    <message>
        <source>Groan</source>
        <translation>Resmungo</translation>
    </message>
    <message>
        <source>Applause</source>
        <translation>Aplausos</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The game went on in two places</source>
        <translation>A partida seguiu em dois lugares</translation>
    </message>
    <message>
        <source>{name} is choosing which one goes on.</source>
        <translation>{name} está escolhendo qual continua.</translation>
    </message>
    <message>
        <source>The host is choosing which one goes on.</source>
        <translation>O anfitrião está escolhendo qual continua.</translation>
    </message>
    <message>
        <source>Keep this one</source>
        <translation>Ficar com esta</translation>
    </message>
    <message>
        <source>Use the other</source>
        <translation>Usar a outra</translation>
    </message>
    <message>
        <source>Talk it over, and pick one. The other is set aside.</source>
        <translation>Conversem e escolham uma. A outra fica de lado.</translation>
    </message>
    <message>
        <source>The game goes on from another copy</source>
        <translation>A partida segue de outra cópia</translation>
    </message>
    <message>
        <source>The table was split for a while. What was played on this side since then has been set aside, so the round and the scores may have changed.</source>
        <translation>A mesa ficou dividida por um tempo. O que foi jogado aqui desde então ficou de lado, e a rodada e os pontos podem ter mudado.</translation>
    </message>
    <message>
        <source>Handing the table to {name}…</source>
        <translation>Passando a mesa para {name}…</translation>
    </message>
    <message>
        <source>The table is still here</source>
        <translation>A mesa continua aqui</translation>
    </message>
    <message>
        <source>Two laptops, one player</source>
        <translation>Dois notebooks, uma pessoa</translation>
    </message>
    <message>
        <source>Play as a new player</source>
        <translation>Jogar como outra pessoa</translation>
    </message>
    <message>
        <source>On this laptop it is over.</source>
        <translation>Neste notebook, ela já acabou.</translation>
    </message>
    <message>
        <source>On this laptop it is round {round}.</source>
        <translation>Neste notebook, está na rodada {round}.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is over.</source>
        <translation>No notebook de {name}, ela já acabou.</translation>
    </message>
    <message>
        <source>On {name}’s laptop it is round {round}.</source>
        <translation>No notebook de {name}, está na rodada {round}.</translation>
    </message>
    <message>
        <source>On the other laptop it is over.</source>
        <translation>No outro notebook, ela já acabou.</translation>
    </message>
    <message>
        <source>On the other laptop it is round {round}.</source>
        <translation>No outro notebook, está na rodada {round}.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>That is not an action of this game: {problem}.</source>
        <comment>malformed</comment>
        <translation>Isso não é uma ação deste jogo: {problem}.</translation>
    </message>
    <message>
        <source>It is {name}&apos;s turn.</source>
        <comment>not_your_turn</comment>
        <translation>É a vez de {name}.</translation>
    </message>
    <message>
        <source>That cannot be done at this point in the round.</source>
        <comment>wrong_phase</comment>
        <translation>Não dá para fazer isso neste momento da rodada.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <comment>game_over</comment>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>Nobody is sitting in that seat.</source>
        <comment>no_such_seat</comment>
        <translation>Não tem ninguém nesse lugar.</translation>
    </message>
    <message>
        <source>Choose somebody other than yourself.</source>
        <comment>not_yourself</comment>
        <translation>Escolha alguém que não seja você.</translation>
    </message>
    <message>
        <source>That option will not do: {problem}.</source>
        <comment>bad_option</comment>
        <translation>Essa opção não serve: {problem}.</translation>
    </message>
    <message>
        <source>This game needs {fewest} to {most} players.</source>
        <comment>player_count</comment>
        <translation>Este jogo precisa de {fewest} a {most} pessoas.</translation>
    </message>
    <message>
        <source>The table could not read that message.</source>
        <comment>unreadable</comment>
        <translation>A mesa não conseguiu ler essa mensagem.</translation>
    </message>
    <message>
        <source>That is too long to send.</source>
        <comment>too_big</comment>
        <translation>É longo demais para enviar.</translation>
    </message>
    <message>
        <source>That was too much at once. Wait a moment, and try again.</source>
        <comment>too_fast</comment>
        <translation>Foi muita coisa de uma vez. Espere um pouco e tente de novo.</translation>
    </message>
    <message>
        <source>The game has moved on since then.</source>
        <comment>too_late</comment>
        <translation>A partida já avançou.</translation>
    </message>
    <message>
        <source>Something went wrong at the table, and nothing has changed. Try again.</source>
        <comment>bug</comment>
        <translation>Algo deu errado na mesa, e nada mudou. Tente de novo.</translation>
    </message>
    <message>
        <source>This laptop has lost touch with the table. Wait until it is back.</source>
        <comment>link_lost</comment>
        <translation>Este notebook perdeu o contato com a mesa. Espere voltar.</translation>
    </message>
    <message>
        <source>No game is being played just now.</source>
        <comment>no_game</comment>
        <translation>Não há partida em andamento.</translation>
    </message>
    <message>
        <source>A game is being played. Finish it first.</source>
        <comment>game_running</comment>
        <translation>Há uma partida em andamento. Termine-a primeiro.</translation>
    </message>
    <message>
        <source>This table does not have that game.</source>
        <comment>no_such_game</comment>
        <translation>Esta mesa não tem esse jogo.</translation>
    </message>
    <message>
        <source>The host has chosen a game that needs a newer WhatGUI on this laptop.</source>
        <comment>update_to_play</comment>
        <translation>O jogo que o anfitrião escolheu precisa de um WhatGUI mais novo neste notebook.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <comment>paused</comment>
        <translation>A partida está pausada.</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <comment>watching</comment>
        <translation>Você está assistindo a esta partida.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <comment>host_only</comment>
        <translation>Só o anfitrião pode fazer isso.</translation>
    </message>
    <message>
        <source>The host cannot do that to their own seat.</source>
        <comment>not_the_host</comment>
        <translation>O anfitrião não pode fazer isso com o próprio lugar.</translation>
    </message>
    <message>
        <source>They are no longer here.</source>
        <comment>no_such_player</comment>
        <translation>Essa pessoa não está mais aqui.</translation>
    </message>
    <message>
        <source>They are not knocking. Invite them instead.</source>
        <comment>not_knocking</comment>
        <translation>Essa pessoa não está batendo na porta. Mande um convite.</translation>
    </message>
    <message>
        <source>{name} is here, and can play for themselves.</source>
        <comment>not_away</comment>
        <translation>{name} está aqui e pode jogar por conta própria.</translation>
    </message>
    <message>
        <source>The table is not waiting for {name}.</source>
        <comment>not_awaited</comment>
        <translation>A mesa não está esperando {name}.</translation>
    </message>
    <message>
        <source>In this game, a latecomer can only take a bot&apos;s place.</source>
        <comment>cannot_seat</comment>
        <translation>Neste jogo, quem chega depois só pode substituir um bot.</translation>
    </message>
    <message>
        <source>Type a name first, so that your friends know who you are.</source>
        <comment>empty_name</comment>
        <translation>Digite um nome primeiro, para a turma saber quem você é.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>name_too_long</comment>
        <translation>Esse nome é longo demais: no máximo {limit} caracteres.</translation>
    </message>
    <message>
        <source>This table is full. You can still watch.</source>
        <comment>table_full</comment>
        <translation>Esta mesa está cheia. Você ainda pode assistir.</translation>
    </message>
    <message>
        <source>Every seat is taken.</source>
        <comment>no_seat_left</comment>
        <translation>Todos os lugares estão ocupados.</translation>
    </message>
    <message>
        <source>This laptop has a seat in that game, so it cannot watch. Join instead.</source>
        <comment>has_a_seat</comment>
        <translation>Este notebook tem lugar nessa partida, então não pode assistir. Entre para jogar.</translation>
    </message>
    <message>
        <source>This laptop cannot carry that game on. Let another player try.</source>
        <comment>cannot_carry_on</comment>
        <translation>Este notebook não pode continuar essa partida. Deixe outra pessoa tentar.</translation>
    </message>
    <message>
        <source>This table has all the watchers that it can take.</source>
        <comment>too_many_watchers</comment>
        <translation>A plateia desta mesa está lotada.</translation>
    </message>
    <message>
        <source>Too many laptops are at this table&apos;s door. Try again in a moment.</source>
        <comment>crowded</comment>
        <translation>Há notebooks demais na porta. Tente de novo daqui a pouco.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <comment>turned_away</comment>
        <translation>O anfitrião não deixou você entrar.</translation>
    </message>
    <message>
        <source>You no longer have a seat at this table.</source>
        <comment>not_seated</comment>
        <translation>Você não tem mais lugar nesta mesa.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <comment>table_closed</comment>
        <translation>O anfitrião fechou a mesa.</translation>
    </message>
    <message>
        <source>The game has been carried on from a player&apos;s laptop.</source>
        <comment>table_moved</comment>
        <translation>A partida continuou em outro notebook.</translation>
    </message>
    <message>
        <source>No more questions can be slipped into this game.</source>
        <comment>too_many_questions</comment>
        <translation>Não dá para infiltrar mais perguntas nesta partida.</translation>
    </message>
    <message>
        <source>Write a question first.</source>
        <comment>blank_question</comment>
        <translation>Escreva uma pergunta primeiro.</translation>
    </message>
    <message>
        <source>The host is still there, so there is nothing to take over.</source>
        <comment>host_is_here</comment>
        <translation>O anfitrião ainda está lá, então não há o que assumir.</translation>
    </message>
    <message>
        <source>This laptop is at a table already. Leave that one first.</source>
        <comment>already_seated</comment>
        <translation>Este notebook já está em uma mesa. Saia dela primeiro.</translation>
    </message>
    <message>
        <source>{name}’s laptop did not take the table, so you are still the host.</source>
        <comment>hand_over_failed</comment>
        <translation>O notebook de {name} não assumiu a mesa, então você continua no comando.</translation>
    </message>
    <message>
        <source>Another laptop here has a copy of this profile. Each player needs their own.</source>
        <comment>identity_in_use</comment>
        <translation>Outro notebook aqui tem uma cópia deste perfil. Cada pessoa precisa do seu.</translation>
    </message>
    <message>
        <source>{name} is already playing on this laptop.</source>
        <comment>already_on_this_laptop</comment>
        <translation>{name} já joga neste notebook.</translation>
    </message>
    <message>
        <source>This laptop cannot take another player.</source>
        <comment>no_room_on_this_laptop</comment>
        <translation>Não cabe mais ninguém neste notebook.</translation>
    </message>
    <message>
        <source>There is only one copy of this table, so there is nothing to choose.</source>
        <comment>no_conflict</comment>
        <translation>Só há uma cópia desta mesa, então não há o que escolher.</translation>
    </message>
    <message>
        <source>There is no unfinished game on this laptop.</source>
        <comment>nothing_to_resume</comment>
        <translation>Não há partida para terminar neste notebook.</translation>
    </message>
    <message>
        <source>This laptop is not on a network. Join the Wi-Fi, and try again.</source>
        <comment>no_network</comment>
        <translation>Este notebook não está em uma rede. Entre no Wi-Fi e tente de novo.</translation>
    </message>
    <message>
        <source>This network has only IPv6, and WhatGUI needs IPv4. Try another Wi-Fi.</source>
        <comment>ipv6_only</comment>
        <translation>Esta rede só tem IPv6, e o WhatGUI precisa de IPv4. Tente outro Wi-Fi.</translation>
    </message>
    <message>
        <source>This network does not let laptops search for tables. Type the host&apos;s address.</source>
        <comment>no_broadcast</comment>
        <translation>Esta rede não deixa procurar mesas. Digite o endereço do anfitrião.</translation>
    </message>
    <message>
        <source>That is not an address. Copy the numbers that the host&apos;s screen shows.</source>
        <comment>bad_address</comment>
        <translation>Isso não é um endereço. Copie os números da tela do anfitrião.</translation>
    </message>
    <message>
        <source>This laptop would not open a port for the table.</source>
        <comment>cannot_listen</comment>
        <translation>Este notebook não conseguiu abrir uma porta para a mesa.</translation>
    </message>
    <message>
        <source>The game cannot be saved: the disk may be full or read-only. Play goes on.</source>
        <comment>save_failed</comment>
        <translation>Não dá para salvar: o disco pode estar cheio ou ser somente leitura. A partida continua.</translation>
    </message>
    <message>
        <source>The saved game cannot be opened just now. It has been left as it is.</source>
        <comment>save_unreadable</comment>
        <translation>Não dá para abrir a partida salva agora. Ela ficou como estava.</translation>
    </message>
    <message>
        <source>A saved game was damaged. It has been kept aside as {file}.</source>
        <comment>save_damaged</comment>
        <translation>Uma partida salva estava danificada. Ela foi guardada como {file}.</translation>
    </message>
    <message>
        <source>The saved game is from a newer WhatGUI, and is left as it is. Update to go on.</source>
        <comment>save_newer</comment>
        <translation>A partida salva é de um WhatGUI mais novo e fica como está. Atualize para continuar.</translation>
    </message>
    <message>
        <source>The settings were damaged. They have been kept aside as {file}.</source>
        <comment>settings_damaged</comment>
        <translation>Os ajustes estavam danificados. Eles foram guardados como {file}.</translation>
    </message>
    <message>
        <source>The settings are from a newer WhatGUI, so changes here will not be kept.</source>
        <comment>settings_newer</comment>
        <translation>Os ajustes são de um WhatGUI mais novo, então as mudanças não serão salvas.</translation>
    </message>
    <message>
        <source>This round&apos;s question is of category {category}.</source>
        <comment>wrong_category</comment>
        <translation>A pergunta desta rodada é da categoria {category}.</translation>
    </message>
    <message>
        <source>Choose category 1, 2 or 3.</source>
        <comment>needs_category</comment>
        <translation>Escolha a categoria 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>This question needs a name for its blank.</source>
        <comment>needs_name</comment>
        <translation>Esta pergunta precisa de um nome para a lacuna.</translation>
    </message>
    <message>
        <source>That name is too long: {limit} characters at most.</source>
        <comment>long_name</comment>
        <translation>Esse nome é longo demais: no máximo {limit} caracteres.</translation>
    </message>
    <message>
        <source>You have swapped {limit} cards this round. Ask from this one.</source>
        <comment>no_more_swaps</comment>
        <translation>Você já trocou {limit} cartas nesta rodada. Pergunte com esta.</translation>
    </message>
    <message>
        <source>Write something first.</source>
        <comment>blank_response</comment>
        <translation>Escreva alguma coisa primeiro.</translation>
    </message>
    <message>
        <source>That is too long for the line: {limit} characters at most.</source>
        <comment>long_response</comment>
        <translation>Não cabe na linha: no máximo {limit} caracteres.</translation>
    </message>
    <message>
        <source>No such response has been read out.</source>
        <comment>no_such_response</comment>
        <translation>Essa resposta não foi lida.</translation>
    </message>
    <message>
        <source>A response that was written twice, or struck out, cannot be picked.</source>
        <comment>unpickable</comment>
        <translation>Uma resposta repetida ou riscada não pode ser escolhida.</translation>
    </message>
    <message>
        <source>{name} has been taken out of this game.</source>
        <comment>taken_out</comment>
        <translation>{name} não está mais nesta partida.</translation>
    </message>
    <message>
        <source>{name} is in this game already.</source>
        <comment>not_taken_out</comment>
        <translation>{name} já está nesta partida.</translation>
    </message>
    <message>
        <source>The game cannot go on with fewer than {fewest} players.</source>
        <comment>too_few_left</comment>
        <translation>A partida não pode seguir com menos de {fewest} pessoas.</translation>
    </message>
    <message>
        <source>The chosen decks have no question of category {category}.</source>
        <comment>no_questions</comment>
        <translation>Os baralhos escolhidos não têm perguntas da categoria {category}.</translation>
    </message>
    <message>
        <source>{count} questions were slipped in, so play at least {count} rounds.</source>
        <comment>too_few_rounds</comment>
        <translation>{count} perguntas foram infiltradas, então joguem pelo menos {count} rodadas.</translation>
    </message>
    <message>
        <source>You have shaken your cup already.</source>
        <comment>already_shaken</comment>
        <translation>Você já sacudiu seu copo.</translation>
    </message>
    <message>
        <source>This card is not played on anybody.</source>
        <comment>needs_no_seat</comment>
        <translation>Esta carta não é jogada em ninguém.</translation>
    </message>
    <message>
        <source>This card needs one cup.</source>
        <comment>needs_one_seat</comment>
        <translation>Esta carta precisa de um copo.</translation>
    </message>
    <message>
        <source>This card needs two different cups.</source>
        <comment>needs_two_seats</comment>
        <translation>Esta carta precisa de dois copos diferentes.</translation>
    </message>
    <message>
        <source>Choose a number from 1 to 12.</source>
        <comment>needs_value</comment>
        <translation>Escolha um número de 1 a 12.</translation>
    </message>
    <message>
        <source>This card takes no number.</source>
        <comment>needs_no_value</comment>
        <translation>Esta carta não usa número.</translation>
    </message>
    <message>
        <source>That number costs a chip, and you have none. 4 to 9 are free.</source>
        <comment>no_chip</comment>
        <translation>Esse número custa uma ficha, e você está sem. De 4 a 9 é grátis.</translation>
    </message>
</context>
<context>
    <name>ResponseField</name>
    <message>
        <source>The line is full.</source>
        <translation>A linha está cheia.</translation>
    </message>
</context>
<context>
    <name>ResponsesPanel</name>
    <message>
        <source>Strike out</source>
        <translation>Riscar</translation>
    </message>
    <message>
        <source>Strike it out?</source>
        <translation>Riscar a resposta?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Riscar</translation>
    </message>
</context>
<context>
    <name>Router</name>
    <message>
        <source>Finish this game first. Then drop the questions here again.</source>
        <translation>Termine esta partida primeiro. Depois solte as perguntas aqui de novo.</translation>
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
        <translation>Como jogamos</translation>
    </message>
    <message>
        <source>Slipped in by players: {count}</source>
        <translation>Perguntas infiltradas: {count}</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score pad</source>
        <translation>Placar</translation>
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
        <translation>Bot no lugar</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>Pontos: {score}</translation>
    </message>
    <message>
        <source>Awaited</source>
        <translation>Falta jogar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Já foi</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Venceu</translation>
    </message>
</context>
<context>
    <name>SeatRing</name>
    <message>
        <source>Add a bot</source>
        <translation>Pôr um bot</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Lugar livre</translation>
    </message>
    <message>
        <source>Now on the left of {name}</source>
        <translation>Agora à esquerda de {name}</translation>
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
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>SlipInDialog</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>{name}: mais</translation>
    </message>
</context>
<context>
    <name>TableMenu</name>
    <message>
        <source>Leave full screen</source>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Voltar à mesa</translation>
    </message>
    <message>
        <source>Players on this laptop</source>
        <translation>Quem joga neste notebook</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>Verificar a rede</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Sair da mesa</translation>
    </message>
    <message>
        <source>This table’s address: {address}</source>
        <translation>Endereço desta mesa: {address}</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>End after this round</source>
        <translation>Acabar após esta rodada</translation>
    </message>
    <message>
        <source>Players and watchers</source>
        <translation>Participantes e plateia</translation>
    </message>
    <message>
        <source>Close the big screen</source>
        <translation>Fechar o telão</translation>
    </message>
    <message>
        <source>Open the big screen</source>
        <translation>Abrir o telão</translation>
    </message>
    <message>
        <source>Whoever leads when this round is over wins.</source>
        <translation>Vence quem estiver na frente no fim desta rodada.</translation>
    </message>
    <message>
        <source>End after this round?</source>
        <translation>Acabar após esta rodada?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Make it the last</source>
        <translation>É a saideira</translation>
    </message>
</context>
<context>
    <name>TableNarrator</name>
    <message>
        <source>The narrator reads to the table only from the host’s or a watcher’s laptop.</source>
        <translation>Só o notebook do anfitrião ou de alguém da plateia narra para a mesa.</translation>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Pass the laptop</source>
        <translation>Passar o notebook</translation>
    </message>
</context>
<context>
    <name>TurnLog</name>
    <message>
        <source>Discards</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Every turn is noted here.</source>
        <translation>Cada jogada é anotada aqui.</translation>
    </message>
    <message>
        <source>This round’s turns</source>
        <translation>Jogadas desta rodada</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Checked on this laptop: the dice were fair.</source>
        <translation>Conferido neste notebook: os dados eram honestos.</translation>
    </message>
    <message>
        <source>Did not match: the host’s shuffle is not the one it promised at the start.</source>
        <translation>Não bateu: o anfitrião não embaralhou como prometeu no começo.</translation>
    </message>
    <message>
        <source>Did not match: this laptop’s share of the shuffle was left out.</source>
        <translation>Não bateu: a parte deste notebook ficou fora do sorteio.</translation>
    </message>
    <message>
        <source>Did not match: something was added to the shuffle after the host’s promise.</source>
        <translation>Não bateu: algo entrou no sorteio depois da promessa do anfitrião.</translation>
    </message>
    <message>
        <source>Did not match: the seats were changed after the shuffle.</source>
        <translation>Não bateu: os lugares mudaram depois do sorteio.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record has a move that the rules do not allow.</source>
        <translation>Não bateu: o registro do anfitrião tem uma jogada proibida.</translation>
    </message>
    <message>
        <source>Did not match: a die or a card that you saw is not what the shuffle gives.</source>
        <translation>Não bateu: você viu um dado ou uma carta que o sorteio não dá.</translation>
    </message>
    <message>
        <source>Did not match: the host’s record differs from the moves that you made.</source>
        <translation>Não bateu: o registro do anfitrião difere das suas jogadas.</translation>
    </message>
    <message>
        <source>Did not match: playing the game again gives another result.</source>
        <translation>Não bateu: refazer a partida dá outro resultado.</translation>
    </message>
    <message>
        <source>Dice not checked: the game changed hosts, or was dealt from a fixed seed.</source>
        <translation>Dados não conferidos: a partida mudou de anfitrião, ou o sorteio era fixo.</translation>
    </message>
    <message>
        <source>This laptop rolled the dice, so the checking is up to the others.</source>
        <translation>Este notebook rolou os dados, então quem confere são os outros.</translation>
    </message>
    <message>
        <source>Dice not checked: this laptop was not there for the shuffle.</source>
        <translation>Dados não conferidos: este notebook não estava no sorteio.</translation>
    </message>
    <message>
        <source>Dice not checked: the host restarted, and its record differs from yours.</source>
        <translation>Dados não conferidos: o anfitrião reiniciou, e o registro de lá difere do seu.</translation>
    </message>
    <message>
        <source>Dice not checked: the host’s record of the game did not arrive.</source>
        <translation>Dados não conferidos: o registro do anfitrião não chegou.</translation>
    </message>
</context>
<context>
    <name>VisitorRow</name>
    <message>
        <source>Turn away</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Convidar</translation>
    </message>
    <message>
        <source>Wants to play</source>
        <translation>Quer jogar</translation>
    </message>
    <message>
        <source>Wants to watch</source>
        <translation>Quer assistir</translation>
    </message>
    <message>
        <source>Said no, thanks</source>
        <translation>Disse que não</translation>
    </message>
    <message>
        <source>Invited…</source>
        <translation>Convidando…</translation>
    </message>
    <message>
        <source>Nearby</source>
        <translation>Por perto</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Nudged</source>
        <translation>Cutucou</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Cutucar</translation>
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
        <translation>Esperando {names}</translation>
    </message>
    <message>
        <source>You nudged {names}</source>
        <translation>Você cutucou {names}</translation>
    </message>
    <message>
        <source>The host has started the clock. Make your move!</source>
        <translation>O anfitrião ligou o cronômetro. Jogue logo!</translation>
    </message>
    <message>
        <source>{name} nudges you. It is your move!</source>
        <translation>{name} cutucou você. É a sua vez!</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <extracomment>English singular: %n player</extracomment>
        <translation>
            <numerusform>%n pessoa</numerusform>
            <numerusform>%n pessoas</numerusform>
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
        <translation>Mais</translation>
    </message>
    <message>
        <source>You · Watching</source>
        <translation>Você · Assistindo</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Assistindo</translation>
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
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>Play on without them</source>
        <translation>Seguir sem a pessoa</translation>
    </message>
    <message>
        <source>From the table: {category}</source>
        <translation>Da mesa: {category}</translation>
    </message>
    <message>
        <source>Choose a question</source>
        <translation>Escolha uma pergunta</translation>
    </message>
    <message>
        <source>Choose a name</source>
        <translation>Escolha um nome</translation>
    </message>
    <message>
        <source>Ask it</source>
        <translation>Perguntar</translation>
    </message>
    <message numerus="yes">
        <source>Swap the card (%n left)</source>
        <extracomment>English singular: Swap the card (%n left)</extracomment>
        <translation>
            <numerusform>Outra carta (resta %n)</numerusform>
            <numerusform>Outra carta (restam %n)</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the blank</source>
        <translation>Um nome para a lacuna</translation>
    </message>
    <message>
        <source>…or type any other name</source>
        <translation>…ou digite outro nome</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última rodada</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Rodada {round} de {rounds}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>The host has paused the game.</source>
        <translation>O anfitrião pausou a partida.</translation>
    </message>
    <message>
        <source>Pencils down!</source>
        <translation>Larguem os lápis!</translation>
    </message>
    <message>
        <source>That was the game.</source>
        <translation>Acabou a partida.</translation>
    </message>
    <message>
        <source>You are back in from the next round.</source>
        <translation>Você volta na próxima rodada.</translation>
    </message>
    <message>
        <source>The game went on without you. The host can deal you back in.</source>
        <translation>A partida seguiu sem você. O anfitrião pode te trazer de volta.</translation>
    </message>
    <message>
        <source>A bot wrote your response in this round. Peek to see it.</source>
        <translation>Um bot respondeu por você nesta rodada. Dê uma espiada.</translation>
    </message>
    <message>
        <source>A bot played for you. Now you are back in charge.</source>
        <translation>Um bot jogou por você. Agora é com você de novo.</translation>
    </message>
    <message>
        <source>{name} is drawing a question</source>
        <translation>{name} está comprando uma pergunta</translation>
    </message>
    <message>
        <source>In a moment, everybody writes a response to it.</source>
        <translation>Daqui a pouco, todo mundo escreve uma resposta.</translation>
    </message>
    <message>
        <source>Reader&apos;s choice: pick a question</source>
        <translation>Escolha livre: pegue uma pergunta</translation>
    </message>
    <message>
        <source>Choose the one that suits this table, then ask it.</source>
        <translation>Escolha a que combina com esta mesa e pergunte.</translation>
    </message>
    <message>
        <source>Your turn to ask</source>
        <translation>Sua vez de perguntar</translation>
    </message>
    <message>
        <source>Read it out loud. If it does not suit the company, swap it.</source>
        <translation>Leia em voz alta. Se não combinar com a turma, troque.</translation>
    </message>
    <message>
        <source>A player slipped this question in, so it sets the category.</source>
        <translation>Alguém infiltrou esta pergunta, então ela define a categoria.</translation>
    </message>
    <message>
        <source>Once more! {name} draws a new question</source>
        <translation>De novo! {name} compra outra pergunta</translation>
    </message>
    <message>
        <source>Once more! Ask a new question</source>
        <translation>De novo! Faça outra pergunta</translation>
    </message>
    <message>
        <source>Every response was a twin or struck out, so none could be picked.</source>
        <translation>Todas as respostas eram gêmeas ou foram riscadas: não deu para escolher.</translation>
    </message>
    <message>
        <source>Write your response</source>
        <translation>Escreva sua resposta</translation>
    </message>
    <message>
        <source>It need not be true. Try not to sound like yourself.</source>
        <translation>Não precisa ser verdade. Tente não parecer você.</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still writing</source>
        <extracomment>English singular: %n player is still writing</extracomment>
        <translation>
            <numerusform>%n pessoa ainda está escrevendo</numerusform>
            <numerusform>%n pessoas ainda estão escrevendo</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for {names}</source>
        <translation>Esperando {names}</translation>
    </message>
    <message>
        <source>Everybody writes one response, in secret.</source>
        <translation>Todo mundo escreve uma resposta em segredo.</translation>
    </message>
    <message>
        <source>Yours is in. You can change it until the last one is.</source>
        <translation>Entregue. Dá para mudar até a última chegar.</translation>
    </message>
    <message>
        <source>{name} is reading the responses</source>
        <translation>{name} está lendo as respostas</translation>
    </message>
    <message>
        <source>Read it out loud</source>
        <translation>Leia em voz alta</translation>
    </message>
    <message>
        <source>{read} of {players}. Twins! They cannot be picked.</source>
        <translation>{read} de {players}. Gêmeas! Não podem ser escolhidas.</translation>
    </message>
    <message>
        <source>{read} of {players}. Keep a straight face.</source>
        <translation>{read} de {players}. Segure o riso.</translation>
    </message>
    <message>
        <source>Pick your favourite</source>
        <translation>Escolha sua favorita</translation>
    </message>
    <message>
        <source>It may be your own. The others will guess who wrote it.</source>
        <translation>Pode ser a sua. O resto vai adivinhar quem escreveu.</translation>
    </message>
    <message>
        <source>{name} is picking a favourite</source>
        <translation>{name} está escolhendo a favorita</translation>
    </message>
    <message>
        <source>Next, guess who wrote it.</source>
        <translation>Depois, adivinhe quem escreveu.</translation>
    </message>
    <message>
        <source>Waiting for {name} to reveal the author.</source>
        <translation>Esperando {name} revelar quem foi.</translation>
    </message>
    <message>
        <source>Keep them in suspense for as long as you like.</source>
        <translation>Faça suspense o quanto quiser.</translation>
    </message>
    <message>
        <source>And it was written by…</source>
        <translation>E quem escreveu foi…</translation>
    </message>
    <message>
        <source>Who wrote it?</source>
        <translation>Quem escreveu?</translation>
    </message>
    <message>
        <source>Choose a player. Whoever wrote it has to bluff.</source>
        <translation>Escolha alguém. Quem escreveu tem que blefar.</translation>
    </message>
    <message>
        <source>A right guess scores 1. Fooling everybody scores up to 3.</source>
        <translation>Acertar vale 1 ponto. Enganar todo mundo, até 3.</translation>
    </message>
    <message>
        <source>{name} is guessing who wrote it</source>
        <translation>{name} está dando seu palpite</translation>
    </message>
    <message numerus="yes">
        <source>%n players are still guessing</source>
        <extracomment>English singular: %n player is still guessing</extracomment>
        <translation>
            <numerusform>%n pessoa ainda está pensando</numerusform>
            <numerusform>%n pessoas ainda estão pensando</numerusform>
        </translation>
    </message>
    <message>
        <source>The guesses are shown when the last one is in.</source>
        <translation>Os palpites aparecem quando o último chegar.</translation>
    </message>
    <message>
        <source>Waiting for {name} to move on.</source>
        <translation>Esperando {name} continuar.</translation>
    </message>
    <message>
        <source>Move on when the table is ready.</source>
        <translation>Continue quando a mesa estiver pronta.</translation>
    </message>
    <message>
        <source>It was {author}!</source>
        <translation>Foi {author}!</translation>
    </message>
    <message>
        <source>You take turns to be the questioner. Ask this one, and everybody writes a response to it, you too.</source>
        <translation>Vocês se revezam para perguntar. Faça esta pergunta, e todo mundo escreve uma resposta, você também.</translation>
    </message>
    <message>
        <source>Write anything: it is read out with no name. You score if it is picked as the favourite and nobody guesses that it is yours.</source>
        <translation>Escreva qualquer coisa: ela é lida sem nome. Você pontua se for a favorita e ninguém adivinhar que é sua.</translation>
    </message>
    <message>
        <source>Read them all in the same voice, yours too, so that you give nobody away.</source>
        <translation>Leia todas com a mesma voz, a sua também, para não entregar ninguém.</translation>
    </message>
    <message>
        <source>Click the one that you like best, even your own. The others then guess who wrote it.</source>
        <translation>Clique na que você mais gostou, mesmo que seja a sua. Depois o resto adivinha quem escreveu.</translation>
    </message>
    <message>
        <source>Click whoever you think wrote it, even the questioner. If it is yours, accuse somebody else with a straight face.</source>
        <translation>Clique em quem você acha que escreveu, até em quem perguntou. Se for sua, acuse outra pessoa na cara de pau.</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right, the author scores up to 3. So write in somebody else’s voice.</source>
        <translation>Acertar vale 1 ponto. Se ninguém acertar, quem escreveu ganha até 3. Então escreva como outra pessoa.</translation>
    </message>
    <message>
        <source>{guesser} says {name}</source>
        <translation>{guesser} aposta em {name}</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>See who won</source>
        <translation>Ver quem venceu</translation>
    </message>
    <message>
        <source>Reveal the author</source>
        <translation>Revelar quem foi</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Escolha alguém</translation>
    </message>
    <message>
        <source>I say {name}</source>
        <translation>Foi {name}</translation>
    </message>
    <message>
        <source>Fooled the whole table!</source>
        <translation>Enganou a mesa toda!</translation>
    </message>
    <message>
        <source>Only {name} knew</source>
        <translation>Só {name} acertou</translation>
    </message>
    <message numerus="yes">
        <source>%n players knew</source>
        <extracomment>English singular: %n player knew</extracomment>
        <translation>
            <numerusform>%n pessoa acertou</numerusform>
            <numerusform>%n pessoas acertaram</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Ideias?</translation>
    </message>
    <message>
        <source>Use something that you can see from your chair.</source>
        <translation>Use algo que dê para ver da sua cadeira.</translation>
    </message>
    <message>
        <source>Blame an animal.</source>
        <translation>Ponha a culpa em um bicho.</translation>
    </message>
    <message>
        <source>Answer as the player on your left would.</source>
        <translation>Responda como a pessoa à sua esquerda.</translation>
    </message>
    <message>
        <source>Work in the last thing that you ate.</source>
        <translation>Encaixe a última coisa que você comeu.</translation>
    </message>
    <message>
        <source>Give the dullest true answer that you can.</source>
        <translation>Dê a resposta verdadeira mais sem graça possível.</translation>
    </message>
    <message>
        <source>What would a five-year-old say?</source>
        <translation>O que uma criança de cinco anos diria?</translation>
    </message>
    <message>
        <source>Take something ordinary, and have far too many of it.</source>
        <translation>Pegue algo comum e exagere na quantidade.</translation>
    </message>
    <message>
        <source>Bring a relative into it.</source>
        <translation>Meta um parente na história.</translation>
    </message>
    <message>
        <source>Borrow the title of a song or a film.</source>
        <translation>Use o título de uma música ou de um filme.</translation>
    </message>
    <message>
        <source>Think of the sensible answer, and write its opposite.</source>
        <translation>Pense na resposta sensata e escreva o contrário.</translation>
    </message>
    <message>
        <source>Make it sound like an advert.</source>
        <translation>Faça parecer propaganda.</translation>
    </message>
    <message>
        <source>Confess to something very small.</source>
        <translation>Confesse uma coisinha de nada.</translation>
    </message>
    <message>
        <source>Bring back something that got a laugh earlier.</source>
        <translation>Traga de volta algo que já arrancou risadas.</translation>
    </message>
    <message>
        <source>Answer as a villain would.</source>
        <translation>Responda como vilão de novela.</translation>
    </message>
    <message>
        <source>Use one word, and make it an odd one.</source>
        <translation>Use uma palavra só, e bem esquisita.</translation>
    </message>
    <message>
        <source>Add an exact number, a day or a smell.</source>
        <translation>Inclua um número exato, um dia ou um cheiro.</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Cara de pau</translation>
    </message>
    <message>
        <source>Wrong guesses caused: {count}</source>
        <translation>Erros provocados: {count}</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Vidente</translation>
    </message>
    <message>
        <source>Right guesses: {count}</source>
        <translation>Acertos: {count}</translation>
    </message>
    <message>
        <source>Teacher&apos;s pet</source>
        <translation>Xodó da turma</translation>
    </message>
    <message>
        <source>Picked by somebody else: {count}</source>
        <translation>Respostas que outra pessoa escolheu: {count}</translation>
    </message>
    <message>
        <source>Usual suspect</source>
        <translation>Bode expiatório</translation>
    </message>
    <message>
        <source>Wrongly accused: {count}</source>
        <translation>Acusações injustas: {count}</translation>
    </message>
    <message>
        <source>Own biggest fan</source>
        <translation>Fã-clube de um só</translation>
    </message>
    <message>
        <source>Picked their own: {count}</source>
        <translation>Escolheu a própria: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n curtida</numerusform>
            <numerusform>%n curtidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Liked</source>
        <translation>Curtiu</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>Curtir</translation>
    </message>
    <message>
        <source>Own up to yours</source>
        <translation>Confessar a sua</translation>
    </message>
    <message>
        <source>Naming you would give somebody else away, so it waits until they own up too.</source>
        <translation>Seu nome entregaria outra pessoa, então ele espera até ela confessar também.</translation>
    </message>
    <message>
        <source>{name} owns up to “{response}”</source>
        <translation>{name} confessa: “{response}”</translation>
    </message>
    <message>
        <source>Twins!</source>
        <translation>Gêmeas!</translation>
    </message>
    <message>
        <source>{name} picked: {response}</source>
        <translation>{name} escolheu: {response}</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Sua folha</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>{name} owns up</source>
        <translation>{name} confessa</translation>
    </message>
    <message>
        <source>Who is owning up?</source>
        <translation>Quem vai confessar?</translation>
    </message>
    <message>
        <source>Struck out by the host</source>
        <translation>Riscada pelo anfitrião</translation>
    </message>
    <message numerus="yes">
        <source>Written by %n players, so it cannot be picked</source>
        <extracomment>English singular: Written by %n player, so it cannot be picked</extracomment>
        <translation>
            <numerusform>Escrita por %n pessoa: não pode ser escolhida</numerusform>
            <numerusform>Escrita por %n pessoas: não pode ser escolhida</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a response</source>
        <translation>Escolha uma resposta</translation>
    </message>
    <message>
        <source>Pick this one</source>
        <translation>Escolher esta</translation>
    </message>
    <message>
        <source>That was the last</source>
        <translation>Essa foi a última</translation>
    </message>
    <message>
        <source>Next response</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Hold for authors</source>
        <translation>Segure: nomes</translation>
    </message>
    <message>
        <source>Hold for yours</source>
        <translation>Segure: a sua</translation>
    </message>
    <message>
        <source>A bot wrote this for you: “{response}”</source>
        <translation>Um bot escreveu por você: “{response}”</translation>
    </message>
    <message>
        <source>“{response}” goes off every screen, and cannot be brought back.</source>
        <translation>“{response}” some de todas as telas, sem volta.</translation>
    </message>
    <message>
        <source>Wrote it!</source>
        <translation>Escreveu!</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>Não joga</translation>
    </message>
    <message>
        <source>Said {name}</source>
        <translation>Disse {name}</translation>
    </message>
    <message>
        <source>Questioner</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Round {round}: {points}</source>
        <translation>Rodada {round}: {points}</translation>
    </message>
    <message>
        <source>Write something daft. Guess who wrote what.</source>
        <translation>Escreva bobagem. Adivinhe quem escreveu o quê.</translation>
    </message>
    <message>
        <source>First questioner</source>
        <translation>Quem começa</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <extracomment>English singular: %n point</extracomment>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Likes, owning up and the questioner’s reveal</source>
        <translation>Curtidas, confissões e revelar com um clique</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Hide the authors from the questioner</source>
        <translation>Ocultar nomes de quem pergunta</translation>
    </message>
    <message>
        <source>Everybody guesses at once</source>
        <translation>Todo mundo palpita junto</translation>
    </message>
    <message>
        <source>One of you asks</source>
        <translation>Alguém pergunta</translation>
    </message>
    <message>
        <source>The questioner draws a card and asks the round&apos;s question. In a round marked ? they choose any of the three. A blank takes any name: a friend&apos;s, or, among strangers, somebody famous.</source>
        <translation>Quem pergunta compra uma carta e faz a pergunta da rodada. Numa rodada com ?, escolhe qualquer uma das três. Na lacuna cabe qualquer nome: alguém da turma ou, entre desconhecidos, uma celebridade.</translation>
    </message>
    <message>
        <source>Everybody writes</source>
        <translation>Todo mundo escreve</translation>
    </message>
    <message>
        <source>Write one response in secret, even if you asked. Your line covers itself when you pause; hold the peek button to see it. You can change it until the last one is in.</source>
        <translation>Escreva uma resposta em segredo, mesmo que você tenha perguntado. Sua linha se cobre quando você para; segure o botão de espiar para vê-la. Dá para mudar até a última chegar.</translation>
    </message>
    <message>
        <source>A favourite is picked</source>
        <translation>Sai uma favorita</translation>
    </message>
    <message>
        <source>The questioner reads them all out, with no names, and picks one, which may be their own. Twins cannot be picked. If there are only twins, the round starts again. Like the ones that make you laugh: the best come back at the end.</source>
        <translation>Quem pergunta lê todas, sem nomes, e escolhe uma, que pode ser a própria. Gêmeas não valem. Se só houver gêmeas, a rodada recomeça. Curta as que fizerem você rir: as melhores voltam no fim.</translation>
    </message>
    <message>
        <source>In turn, everybody but the questioner names a suspect. The questioner can be named too. If it is yours, keep a straight face and accuse somebody else. Then the questioner reveals the author, and the rest may own up.</source>
        <translation>Na sua vez, cada pessoa aponta alguém, menos quem perguntou, que também pode levar a culpa. Se for sua, disfarce e acuse outra pessoa. Depois vem a revelação, e o resto pode confessar.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>A right guess scores 1. If nobody is right the author scores 3, or 1 for picking their own. Then the next player asks. The highest score after the last round wins.</source>
        <translation>Acertar vale 1 ponto. Se ninguém acertar, quem escreveu ganha 3, ou 1 se escolheu a própria. Aí a próxima pessoa pergunta. Vence quem tiver mais pontos após a última rodada.</translation>
    </message>
    <message>
        <source>How to win</source>
        <translation>Como vencer</translation>
    </message>
    <message>
        <source>Nobody checks the facts, or your manners. Borrow a friend&apos;s voice and let them take the blame. And trust the odd thing that you thought of first: it tends to get picked.</source>
        <translation>Ninguém confere os fatos nem os seus modos. Imite alguém da turma e deixe a pessoa levar a culpa. E confie na primeira esquisitice que pensar: ela costuma ser escolhida.</translation>
    </message>
    <message>
        <source>Hand it in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>The reading began before your change, so your earlier response counts.</source>
        <translation>A leitura começou antes da sua mudança, então vale a resposta anterior.</translation>
    </message>
    <message>
        <source>Your response</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Write here…</source>
        <translation>Escreva aqui…</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Mudar</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Segure e espie</translation>
    </message>
    <message>
        <source>Blame the dog</source>
        <translation>Foi o cachorro</translation>
    </message>
    <message>
        <source>A suspicious goose</source>
        <translation>Um ganso suspeito</translation>
    </message>
    <message>
        <source>What is hiding behind the fridge?</source>
        <translation>O que se esconde atrás da geladeira?</translation>
    </message>
    <message>
        <source>What does {name} practise in the mirror?</source>
        <translation>O que {name} ensaia no espelho?</translation>
    </message>
    <message>
        <source>You wave back at somebody who was not waving at you. What do you do?</source>
        <translation>Você acena de volta, mas o tchau não era para você. O que você faz?</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Last year&apos;s soup</source>
        <translation>Sopa do ano passado</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>Poeira</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Blub blub blub</source>
        <translation>Glub glub glub</translation>
    </message>
    <message>
        <source>More water, please</source>
        <translation>Mais água, por favor</translation>
    </message>
    <message>
        <source>I am clearly a fish</source>
        <translation>É óbvio que sou um peixe</translation>
    </message>
</context>
<context>
    <name>WhatScreen</name>
    <message>
        <source>Score pad</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>A mesa</translation>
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
        <translation>Não terminada</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>{names} wins!</source>
        <translation>{names} venceu!</translation>
    </message>
    <message>
        <source>Everybody wins!</source>
        <translation>Todo mundo venceu!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} dividem a vitória!</translation>
    </message>
    <message numerus="yes">
        <source>%n players share the win!</source>
        <extracomment>English singular: %n player wins!</extracomment>
        <translation>
            <numerusform>%n pessoa venceu!</numerusform>
            <numerusform>%n pessoas venceram!</numerusform>
        </translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Rounds that this laptop could not read: {count}</source>
        <translation>Rodadas que este notebook não conseguiu ler: {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>English singular: %n more</extracomment>
        <translation>
            <numerusform>mais %n</numerusform>
            <numerusform>mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3º</translation>
    </message>
    <message>
        <source>{place}th</source>
        <translation>{place}º</translation>
    </message>
    <message numerus="yes">
        <source>%n likes</source>
        <extracomment>English singular: %n like</extracomment>
        <translation>
            <numerusform>%n curtida</numerusform>
            <numerusform>%n curtidas</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <comment>A QDateTime format. Put words in single quotes.</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Your favourites</source>
        <translation>As favoritas</translation>
    </message>
    <message>
        <source>The score after each round</source>
        <translation>O placar após cada rodada</translation>
    </message>
</context>
<context>
    <name>WinnerScreen</name>
    <message>
        <source>Save the keepsake</source>
        <translation>Salvar a lembrança</translation>
    </message>
    <message>
        <source>Back to the lobby</source>
        <translation>Voltar à sala</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>The responses that you liked best</source>
        <translation>As respostas mais curtidas</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Ver quem venceu</translation>
    </message>
    <message>
        <source>Find it again under History.</source>
        <translation>Ela fica guardada no histórico.</translation>
    </message>
    <message>
        <source>Back to the podium</source>
        <translation>Voltar ao pódio</translation>
    </message>
    <message>
        <source>Open the keepsake</source>
        <translation>Abrir a lembrança</translation>
    </message>
    <message>
        <source>The same again, or another game?</source>
        <translation>Mais uma, ou outro jogo?</translation>
    </message>
    <message>
        <source>The host chooses what comes next.</source>
        <translation>O anfitrião escolhe o que vem agora.</translation>
    </message>
</context>
<context>
    <name>WritePanel</name>
    <message>
        <source>Hide as I type</source>
        <translation>Ocultar ao digitar</translation>
    </message>
    <message>
        <source>Turn the sheet over</source>
        <translation>Virar a folha</translation>
    </message>
    <message>
        <source>Covered. Keep typing, or hold to peek.</source>
        <translation>Coberta. Continue digitando, ou segure para espiar.</translation>
    </message>
</context>
<context>
    <name>_AddressForm</name>
    <message>
        <source>The table’s address</source>
        <translation>Endereço da mesa</translation>
    </message>
</context>
<context>
    <name>_BigScreenPage</name>
    <message>
        <source>The game is paused</source>
        <translation>A partida está pausada</translation>
    </message>
</context>
<context>
    <name>_LessonPager</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
</context>
<context>
    <name>_NameAndList</name>
    <message>
        <source>The next player’s name</source>
        <translation>Nome da próxima pessoa</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Quem mais vai jogar?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Incluir</translation>
    </message>
</context>
<context>
    <name>_QuestionForm</name>
    <message>
        <source>Type ___ where a name should go</source>
        <translation>Digite ___ onde deve entrar um nome</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Take out the blank for a name, and it can go there.</source>
        <translation>Tire a lacuna do nome, e ela pode ir para lá.</translation>
    </message>
</context>
<context>
    <name>_RemarkList</name>
    <message>
        <source>Skipped lines and notes</source>
        <translation>Linhas ignoradas e observações</translation>
    </message>
</context>
<context>
    <name>_SettingsForm</name>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Play the whole table’s sounds here</source>
        <translation>Tocar aqui os sons da mesa toda</translation>
    </message>
    <message>
        <source>As host</source>
        <translation>Na minha mesa</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>Narração</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>For the table</source>
        <translation>Para a mesa</translation>
    </message>
    <message>
        <source>My screen</source>
        <translation>Para mim</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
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
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Peek with one press, instead of holding</source>
        <translation>Espiar com um toque, sem segurar</translation>
    </message>
    <message>
        <source>Reads out questions, responses, cards and results. Never a secret.</source>
        <translation>Lê perguntas, respostas, cartas e resultados. Nunca um segredo.</translation>
    </message>
    <message>
        <source>Wear headphones: it reads your secrets too, when you peek.</source>
        <translation>Use fones: ela lê seus segredos também, quando você espia.</translation>
    </message>
    <message>
        <source>This laptop’s voice can read the game aloud.</source>
        <translation>A voz deste notebook pode narrar a partida.</translation>
    </message>
</context>
<context>
    <name>_SlipInForm</name>
    <message>
        <source>Hold to peek at question {number}</source>
        <translation>Segure para espiar a pergunta {number}</translation>
    </message>
</context>
</TS>
