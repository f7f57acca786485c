"""Stands in for a desktop that prefers dark. It prints a line once it can be asked."""
from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Settings"><method name="Read">
<arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>"""


def answer(bus, sender, path, interface, method, arguments, call):
    if arguments.unpack() == ("org.freedesktop.appearance", "color-scheme"):
        call.return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))
    else:
        call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "no such setting")


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object("/org/freedesktop/portal/desktop",
                        Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(session, "org.freedesktop.portal.Desktop",
                               Gio.BusNameOwnerFlags.NONE, lambda *_: print(flush=True))
GLib.MainLoop().run()
