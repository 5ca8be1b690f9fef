// Import this before the keyboard plugin, which reads its messages as it loads.
import { setLocale } from "blockly/core";
import * as English from "blockly/msg/en";

setLocale(English as unknown as Record<string, string>);
