; Installs for one user, without administrator rights. package.py gives the settings.
;   /S         silent
;   /FIREWALL  with /S: also add the firewall rule
;   /D=FOLDER  another folder; it must come last

Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\WhatGUI"
!define WINDOWED "$INSTDIR\WhatGUI.exe"
!define CONSOLE "$INSTDIR\whatgui-cli.exe"
!define SHORTCUT "$SMPROGRAMS\WhatGUI.lnk"

Name "WhatGUI"
OutFile "${OUTPUT}"
BrandingText "WhatGUI ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\WhatGUI"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"

VIProductVersion "${NUMBERS}"
VIAddVersionKey "ProductName" "WhatGUI"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "WhatGUI Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "CompanyName" "${AUTHORS}"
VIAddVersionKey "LegalCopyright" "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_PAGE_HEADER_TEXT "Install WhatGUI"
!define MUI_PAGE_HEADER_SUBTEXT "Party games for laptops round one table."
!define MUI_COMPONENTSPAGE_TEXT_TOP "Your friends can see a table that you host only if the \
    firewall lets them. Setup can allow that for laptops on your own network, and for nobody \
    else. It takes an administrator, and Windows will ask you first."
!define MUI_COMPONENTSPAGE_TEXT_COMPLIST "What to set up:"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "WhatGUI is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${WINDOWED}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "WhatGUI will be removed. Your decks, history and settings stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program's file cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "WhatGUI is open. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what was installed: the folder may be one that holds other things.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${WINDOWED}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    ${If} ${FileExists} "$INSTDIR\_internal\whatgui\*"
        RMDir /r "$INSTDIR\_internal"
        Delete "$INSTDIR\LICENSE.txt"
    ${EndIf}
    Delete "${WINDOWED}"
    Delete "${CONSOLE}"
!macroend

; Forgetting also removes the block rule that a cancelled firewall prompt leaves behind.
!define RULES '"$SYSDIR\netsh.exe" advfirewall firewall'
!define FORGET '${RULES} delete rule name=all dir=in program='
!define ALLOW '${RULES} add rule name=WhatGUI dir=in action=allow remoteip=localsubnet program='
!define FORGET_BOTH '${FORGET}"${WINDOWED}" & ${FORGET}"${CONSOLE}"'
!define ALLOW_BOTH '${ALLOW}"${WINDOWED}" & ${ALLOW}"${CONSOLE}"'

; Only these commands get administrator rights, and Windows asks once. A "no" sets the error flag.
!macro AsAdministrator COMMANDS
    ClearErrors
    ExecShellWait "runas" "$SYSDIR\cmd.exe" '/d /s /c "${COMMANDS}"' SW_HIDE
!macroend

Section "WhatGUI"
    SectionIn RO
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${WINDOWED}"

    WriteRegStr HKCU "${KEY}" "DisplayName" "WhatGUI"
    WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${KEY}" "DisplayIcon" "${WINDOWED}"
    WriteRegStr HKCU "${KEY}" "Publisher" "${AUTHORS}"
    WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${KIB}
    WriteRegDWORD HKCU "${KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section /o "Let friends through the firewall" Firewall
    !insertmacro AsAdministrator '${FORGET_BOTH} & ${ALLOW_BOTH}'
    ${IfNot} ${Errors}
        WriteRegDWORD HKCU "${KEY}" "FirewallRule" 1
    ${EndIf}
SectionEnd

Function .onInit
    ; Qt needs version 1809. The installer itself may be a 32-bit program, which runs anywhere.
    ${IfNot} ${AtLeastBuild} 17763
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "WhatGUI needs 64-bit Windows 10 (version 1809) or later." /SD IDOK
        Abort
    ${EndIf}
    ${If} ${Silent}
        ${GetParameters} $0
        ClearErrors
        ${GetOptions} $0 "/FIREWALL" $1
        ${IfNot} ${Errors}
            !insertmacro SelectSection ${Firewall}
        ${EndIf}
    ${Else}
        ; Ticked for whoever can say yes to Windows without somebody else's password.
        UserInfo::GetOriginalAccountType
        Pop $0
        ${If} $0 == "Admin"
            !insertmacro SelectSection ${Firewall}
        ${EndIf}
    ${EndIf}
FunctionEnd

; The player's data is in $LOCALAPPDATA\WhatGUI, and stays.
Section "Uninstall"
    !insertmacro RemoveProgram
    ReadRegDWORD $0 HKCU "${KEY}" "FirewallRule"
    ${If} $0 == 1
        ; A silent run must not stop at a prompt, so it needs to have the rights already.
        UserInfo::GetAccountType
        Pop $1
        ${IfNot} ${Silent}
        ${OrIf} $1 == "Admin"
            !insertmacro AsAdministrator '${FORGET_BOTH}'
        ${EndIf}
    ${EndIf}
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${KEY}"
SectionEnd
