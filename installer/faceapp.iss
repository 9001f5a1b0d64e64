; The Windows installer, for Inno Setup 6. build.py passes Version and Build.
[Setup]
AppId=faceapp
AppName=faceapp
AppVersion={#Version}
DefaultDirName={autopf}\faceapp
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
OutputBaseFilename=faceapp-{#Version}-setup
SetupIconFile={#Build}\icon.ico
UninstallDisplayIcon={app}\faceapp-window.exe
WizardStyle=modern

[InstallDelete]
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Build}\frozen\faceapp\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\faceapp"; Filename: "{app}\faceapp-window.exe"

[Run]
Filename: "{app}\faceapp-window.exe"; Description: "Open faceapp"; Flags: postinstall nowait skipifsilent
