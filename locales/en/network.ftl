### Getting phones through to the teacher's computer.

## The address for phones

network-title = Network
network-heading = Phones go to <span class="nowrap" translate="no">{ $address }</span>
network-local-only =
    Phones cannot reach <b translate="no">{ $address }</b>. Connect this computer to the wifi, and
    start Last Coin without <code translate="no">--bind</code>.
network-container = Last Coin is in a container, and cannot see this computer's address.
network-choose-heading = Choose the address
network-fixed =
    This address was set with <code translate="no">--public-url</code> when Last Coin started.
network-automatic = Let Last Coin pick
# It follows an address that phones are unlikely to reach.
network-virtual = (VPN or virtual)
network-type-one = Or type one
network-use-typed = Use this address
network-visited = Another device has got through
network-not-visited = No other device has connected yet

## Trying it before the lesson

reach-title = Try a phone before the lesson
reach-scan = Scan this with a phone on the wifi that your students use. This page turns green when it gets through.
reach-or-type = Or type <code translate="no" dir="ltr">{ $address }</code>
reach-waiting = Waiting for a phone…
reach-worked = It works: a phone got through
reach-worked-note = Students on that wifi can join. In another room or on another wifi, try again.
reach-again = Try another phone
# These two are on the device that opened the code.
reach-phone-got-through = This phone can reach Last Coin
reach-same-computer = This is the teacher's own computer. Open the code on a phone instead.
# Each press of these buttons shows the next cause.
reach-nothing-happens = Nothing happens
reach-still-nothing = Still nothing

## Why no phone gets through

reach-cause-wifi =
    <b>Is the phone on the same wifi?</b> Turn its mobile data off. Guest wifi and staff wifi are often
    separate networks.
reach-cause-address = <b>Is this computer on a VPN, or on two networks?</b> Turn the VPN off, and scan the new code.
reach-choose-address = Choose the address for phones
reach-cause-firewall =
    <b>Is this computer's firewall in the way?</b> If it asked whether to allow Last Coin, allow it, on public
    networks too.
reach-windows-heading = On Windows, if you are not an administrator
reach-windows =
    Windows then blocks Last Coin whichever button you press, and a hotspot does not help. Ask your IT staff
    to run this once, in a Command Prompt as an administrator:
reach-windows-meanwhile = Until then, play at the whiteboard, or ask them to host Last Coin on a server.
reach-cause-isolation =
    <b>Does the wifi keep devices apart?</b> Many schools' does. Turn on a phone's hotspot, join it with this
    computer and one phone for each team, and scan the new code. It needs no internet.
reach-cause-hosted = If the phone cannot open this address, ask your IT staff whether the wifi's filter blocks it.
reach-whiteboard =
    <b>Play at the whiteboard.</b> It needs no phones and no network. Open a room and its projector, and teams
    walk up and touch the coins.
reach-hosting = <b>Or have it hosted.</b> Your IT staff can put Last Coin on a server. Its manual says how.
