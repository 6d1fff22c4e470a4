// Nobody touches a projector's computer, so its screen must be kept on.

import { keepAwake } from "../realtime/socket.js";

keepAwake(true, { asksForTap: false });
