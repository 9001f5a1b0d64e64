; The Windows installer. build.py defines VERSION, BUILD, OUTPUT and KILOBYTES.
!ifdef NSIS_WIN32_MAKENSIS
  Unicode true
!else
  Target amd64-unicode ; Only Debian's NSIS has this, and it runs on a Wine with no 32-bit part.
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; The two programs are nearly the same 38 MB, which this stores once.
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\faceapp"

Name "faceapp"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\faceapp"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "faceapp ${VERSION}"

!define MUI_ICON "${BUILD}\icon.ico"
!define MUI_UNICON "${BUILD}\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\faceapp-window.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open faceapp"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your cases, settings and downloaded models stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro Refuse why
  MessageBox MB_OK|MB_ICONSTOP "${why}" /SD IDOK
  SetErrorLevel 2
  Abort "${why}"
!macroend

; A program that is running cannot be opened for writing.
!macro RefuseWhileRunning program
  ${If} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${If} ${Errors}
      !insertmacro Refuse "faceapp is running. Close it, and try again."
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

; Only what is ours goes: a user may keep a case in this folder.
!macro RemoveProgram
  !insertmacro RefuseWhileRunning "faceapp.exe"
  !insertmacro RefuseWhileRunning "faceapp-window.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\faceapp.exe"
  Delete "$INSTDIR\faceapp-window.exe"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse "faceapp needs Windows 10 or later."
  ${EndIf}
FunctionEnd

Section
  ${If} ${FileExists} "$INSTDIR\_internal\*"
  ${AndIfNot} ${FileExists} "$INSTDIR\uninstall-faceapp.exe"
  ${AndIfNot} ${FileExists} "$INSTDIR\faceapp-window.exe"
    !insertmacro Refuse "Another program is installed in $INSTDIR. Choose a folder of its own for faceapp."
  ${EndIf}
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  ; First, so that an installation that stops halfway can be removed or run again.
  ClearErrors
  WriteUninstaller "$INSTDIR\uninstall-faceapp.exe"
  ${If} ${Errors}
    !insertmacro Refuse "You may not write to $INSTDIR. Choose another folder."
  ${EndIf}
  AllowSkipFiles off
  File /r "${BUILD}\frozen\faceapp\*"

  ; The shortcut starts in the folder of SetOutPath, which file dialogs then show first.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\faceapp.lnk" "$INSTDIR\faceapp-window.exe"
  WriteRegStr HKCU "${ENTRY}" "DisplayName" "faceapp"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\faceapp-window.exe"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall-faceapp.exe"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\uninstall-faceapp.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall-faceapp.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\faceapp.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
