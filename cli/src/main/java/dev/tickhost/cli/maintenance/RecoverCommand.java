package dev.tickhost.cli.maintenance;

import dev.tickhost.api.PlatformApi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "recover",
        description =
                "Let an administrator back in: print a one-time link that sets the account's password. The account is made, promoted or reinstated as needed.",
        footer = {"", "Example:", "  tickhost recover ada --url https://play.example.com"})
final class RecoverCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Mixin
    InstalledDatabase database;

    @Parameters(
            paramLabel = "NAME",
            arity = "0..1",
            defaultValue = "admin",
            description = "The account (default: ${DEFAULT-VALUE}).")
    String name;

    @Option(
            names = "--url",
            paramLabel = "URL",
            defaultValue = "${env:TICKHOST_PUBLIC_URL:-http://127.0.0.1:8080}",
            description = "The console's address (default: ${DEFAULT-VALUE}).")
    String url;

    @Override
    public void run() {
        String path = database.use(address -> PlatformApi.recoverAdministrator(address, name));
        spec.commandLine().getOut().println("Open this within a day to set the password of " + name + ":");
        spec.commandLine().getOut().println(url.replaceFirst("/$", "") + path);
    }
}
