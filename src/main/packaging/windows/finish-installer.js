// Changes two things in the installer that jpackage has no option for. The build runs it with cscript, and names the file.
var READ_AND_WRITE = 1;
var NO_SUCH_TABLE = 2;
var installer = new ActiveXObject("WindowsInstaller.Installer").OpenDatabase(WScript.Arguments(0), READ_AND_WRITE);

function run(sql) {
    var view = installer.OpenView(sql);
    view.Execute();
    return view;
}

try {
    // JDK 17 gives the console launcher an entry in the Start menu, although console.properties asks for none.
    run("DELETE FROM `Shortcut` WHERE `Name` = 'snakefx'");

    // The game's folder is added to the user's PATH, and is taken off again with the game.
    if (installer.TablePersistent("Environment") == NO_SUCH_TABLE) {
        run("CREATE TABLE `Environment` (`Environment` CHAR(72) NOT NULL, `Name` CHAR(255) NOT NULL LOCALIZABLE, "
            + "`Value` CHAR(255) LOCALIZABLE, `Component_` CHAR(72) NOT NULL PRIMARY KEY `Environment`)");
        run("INSERT INTO `InstallExecuteSequence` (`Action`, `Sequence`) VALUES ('RemoveEnvironmentStrings', 3300)");
        run("INSERT INTO `InstallExecuteSequence` (`Action`, `Sequence`) VALUES ('WriteEnvironmentStrings', 5200)");
    }
    var component = run("SELECT `Component` FROM `Component` WHERE `Directory_` = 'INSTALLDIR'").Fetch().StringData(1);
    run("INSERT INTO `Environment` (`Environment`, `Name`, `Value`, `Component_`) "
        + "VALUES ('SnakePath', '=-PATH', '[~];[INSTALLDIR]', '" + component + "')");
    installer.Commit();
} catch (error) {
    WScript.Echo("The installer could not be changed: " + error.message);
    WScript.Quit(1);
}
