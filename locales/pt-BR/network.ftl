### Getting phones through to the teacher's computer.

network-title = Rede
network-heading = Os celulares abrem <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Os celulares não alcançam <b translate="no">{ $address }</b>. Conecte este computador ao Wi-Fi e inicie o
    Last Coin sem <code translate="no">--bind</code>.
network-container = O Last Coin está em um contêiner e não enxerga o endereço deste computador.
network-choose-heading = Escolha o endereço
network-fixed = Este endereço foi definido com <code translate="no">--public-url</code> ao iniciar o Last Coin.
network-automatic = Deixar o Last Coin escolher
network-virtual = (VPN ou virtual)
network-type-one = Ou digite um
network-use-typed = Usar este endereço
network-visited = Outro aparelho conseguiu se conectar
network-not-visited = Nenhum outro aparelho se conectou ainda

reach-title = Teste um celular antes da aula
reach-scan = Escaneie com um celular no Wi-Fi que a turma usa. Esta página fica verde quando ele se conectar.
reach-or-type = Ou digite <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = Esperando um celular…
reach-worked = Funcionou: um celular se conectou
reach-worked-note = Quem estiver nesse Wi-Fi consegue entrar. Em outro local ou em outro Wi-Fi, teste de novo.
reach-again = Testar outro celular
reach-phone-got-through = Este celular alcança o Last Coin
reach-same-computer = Este é o próprio computador de quem dá a aula. Abra o código em um celular.
reach-nothing-happens = Nada acontece
reach-still-nothing = Ainda nada

reach-cause-wifi =
    <b>O celular está no mesmo Wi-Fi?</b> Desligue os dados móveis dele. O Wi-Fi de visitantes e o da administração
    costumam ser redes separadas.
reach-cause-address = <b>Este computador está em uma VPN ou em duas redes?</b> Desligue a VPN e escaneie o novo código.
reach-choose-address = Escolher o endereço para os celulares
reach-cause-firewall =
    <b>O firewall deste computador está bloqueando?</b> Se ele perguntou se deve permitir o Last Coin, permita,
    inclusive em redes públicas.
reach-windows-heading = No Windows, se sua conta não é de administrador
reach-windows =
    Nesse caso, o Windows bloqueia o Last Coin seja qual for o botão que você apertar, e um hotspot não resolve. Peça
    ao pessoal de TI para executar isto uma vez, no Prompt de Comando, como administrador:
reach-windows-meanwhile = Até lá, jogue no telão ou peça para hospedarem o Last Coin em um servidor.
reach-cause-isolation =
    <b>O Wi-Fi isola os aparelhos?</b> Em muitas escolas, sim. Ligue o hotspot (roteador) de um celular, conecte a ele
    este computador e um celular por equipe, e escaneie o novo código. Não precisa de internet.
reach-cause-hosted = Se o celular não abre este endereço, pergunte ao pessoal de TI se o filtro do Wi-Fi o bloqueia.
reach-whiteboard =
    <b>Jogue no telão.</b> Não precisa de celulares nem de rede. Abra uma sala e o projetor dela, e as equipes vão
    até a tela e tocam nas moedas.
reach-hosting = <b>Ou peça para hospedar.</b> O pessoal de TI pode pôr o Last Coin em um servidor. O manual diz como.
