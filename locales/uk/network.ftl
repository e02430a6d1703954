### Getting phones through to the teacher's computer.

network-title = Мережа
network-heading = Адреса для телефонів: <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Адреса <b translate="no">{ $address }</b> недоступна телефонам. Під’єднайте цей комп’ютер до Wi-Fi і
    запустіть Last Coin без <code translate="no">--bind</code>.
network-container = Last Coin працює в контейнері й не бачить адреси цього комп’ютера.
network-choose-heading = Оберіть адресу
network-fixed = Цю адресу задано через <code translate="no">--public-url</code> під час запуску Last Coin.
network-automatic = Хай обере Last Coin
network-virtual = (VPN або віртуальна)
network-type-one = Або введіть свою
network-use-typed = Використати цю адресу
network-visited = Інший пристрій під’єднався
network-not-visited = Інші пристрої ще не під’єдналися

reach-title = Випробуйте телефон перед уроком
reach-scan =
    Відскануйте код телефоном у тій мережі Wi-Fi, якою користуються учні. Щойно він під’єднається, сторінка
    стане зеленою.
reach-or-type = Або введіть <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = Чекаємо на телефон…
reach-worked = Працює: телефон під’єднався
reach-worked-note = Учні в цій мережі Wi-Fi зможуть приєднатися. В іншому кабінеті чи іншій мережі спробуйте ще раз.
reach-again = Спробувати інший телефон
reach-phone-got-through = Цей телефон має зв’язок із Last Coin
reach-same-computer = Це комп’ютер учителя. Відкрийте код на телефоні.
reach-nothing-happens = Нічого не відбувається
reach-still-nothing = Досі нічого

reach-cause-wifi =
    <b>Телефон у тій самій мережі Wi-Fi?</b> Вимкніть на ньому мобільний інтернет. Гостьовий і службовий Wi-Fi —
    часто різні мережі.
reach-cause-address = <b>Цей комп’ютер у VPN або у двох мережах?</b> Вимкніть VPN і відскануйте новий код.
reach-choose-address = Обрати адресу для телефонів
reach-cause-firewall =
    <b>Може, заважає брандмауер комп’ютера?</b> Якщо він питав, чи надати доступ Last Coin, надайте, зокрема й у
    загальнодоступних мережах.
reach-windows-heading = У Windows без прав адміністратора
reach-windows =
    Тоді Windows блокує Last Coin, хоч яку кнопку натиснути, і точка доступу не допоможе. Попросіть ІТ-фахівців
    один раз виконати це в командному рядку від імені адміністратора:
reach-windows-meanwhile = А поки грайте біля дошки або попросіть їх розмістити Last Coin на сервері.
reach-cause-isolation =
    <b>Може, Wi-Fi ізолює пристрої?</b> У школах так буває часто. Увімкніть на телефоні точку доступу,
    під’єднайте до неї цей комп’ютер і по телефону від кожної команди та відскануйте новий код. Інтернет не
    потрібен.
reach-cause-hosted = Якщо телефон не відкриває цю адресу, спитайте ІТ-фахівців, чи не блокує її фільтр мережі.
reach-whiteboard =
    <b>Грайте біля дошки.</b> Не треба ні телефонів, ні мережі. Відкрийте кімнату та її проєктор, а команди
    підходитимуть і торкатимуться монет.
reach-hosting =
    <b>Або розмістіть на сервері.</b> ІТ-фахівці можуть установити Last Coin на сервер. Як — описано в
    посібнику.
