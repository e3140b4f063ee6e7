"""`dubistamzug studio`"""

import signal
import time
from contextlib import suppress

import click

from dubistamzug.cli import console
from dubistamzug.cli.options import port_option


@click.command("studio", short_help="Make your own game in the browser.")
@click.argument("folder", required=False)
@port_option
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(folder: str | None, port: int | None, no_browser: bool) -> None:
    """Open a workbench for cards, board, look and printing in your browser.

    FOLDER holds your games, or is one edition. By default it is "Du bist am Zug" among your
    documents. The address holds a secret that is new for each run. Ctrl+C stops it.

    \b
    Example:
      dubistamzug studio
    """
    import webbrowser

    from dubistamzug.studio import Library, running

    library = Library.at(folder)
    # Being told to stop then tidies up, as Ctrl+C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), running(library, port) as address:
        console.show(f"Studio: {address}\nFolder: {library.root}")
        console.say("Ctrl+C stops.")
        if not no_browser:
            webbrowser.open(address)
        while True:
            time.sleep(60)
