from channels.routing import ProtocolTypeRouter, URLRouter

from config.handler import PooledHandler
from games.matches.routing import sockets

router = ProtocolTypeRouter({"http": PooledHandler(), "websocket": URLRouter(sockets)})
