; Installs for one user, with no administrator. recipes/windows.py defines the capitalised names.
; The history is in $LOCALAPPDATA\tractor-desktop, which nothing here touches.

Target ${TARGET}
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "tractor-desktop.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tractor-desktop"
!define CLASSES "Software\Classes"
!define RECORD "TractorDesktop.Record"

!ifdef SIGN
  !uninstfinalize '${SIGN} "%1"' = 0
  !finalize '${SIGN} "%1"' = 0
!endif

Name "${PRODUCT}"
OutFile "${OUT}"
Caption "${PRODUCT}"
UninstallCaption "${PRODUCT}"
BrandingText "${PRODUCT} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${PRODUCT}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(WelcomeText)"
!define MUI_FINISHPAGE_TITLE "$(FinishTitle)"
!define MUI_FINISHPAGE_TEXT "$(FinishText)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(HistoryStays)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "${PRODUCT}"
!define MUI_LANGDLL_INFO "Choose a language.$\nAukeratu hizkuntza. 请选择语言。"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
; NSIS would give the language its Spanish name.
!define LANGFILE_Basque_NAME "Euskara"
!define LANGFILE_Basque_LANGDLL "Euskara"
!insertmacro MUI_LANGUAGE Basque
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Title ${LANG_ENGLISH} "Tractor"
LangString Title ${LANG_BASQUE} "Traktorea"
LangString Title ${LANG_SIMPCHINESE} "拖拉机"
LangString WelcomeTitle ${LANG_ENGLISH} "Install Tractor"
LangString WelcomeTitle ${LANG_BASQUE} "Instalatu Traktorea"
LangString WelcomeTitle ${LANG_SIMPCHINESE} "安装拖拉机"
LangString WelcomeText ${LANG_ENGLISH} "Play Tractor (Sheng Ji) against the computer.$\n$\nThe game is installed for you alone. If you already have it, your matches and settings are kept.$\n$\nIt is free software under the MIT licence, and uses Qt under the GNU LGPL."
LangString WelcomeText ${LANG_BASQUE} "Jokatu Traktorean (Sheng Ji) ordenagailuaren aurka.$\n$\nJokoa zuretzat bakarrik instalatuko da. Lehendik baduzu, zure partidak eta ezarpenak mantenduko dira.$\n$\nSoftware librea da, MIT lizentziarekin, eta Qt erabiltzen du, GNU LGPL lizentziarekin."
LangString WelcomeText ${LANG_SIMPCHINESE} "和电脑一起打拖拉机（升级）。$\n$\n游戏只为当前用户安装。如果以前装过，你的比赛记录和设置都会保留。$\n$\n本游戏是采用MIT许可证的自由软件，并依照GNU LGPL使用Qt。"
LangString FinishTitle ${LANG_ENGLISH} "Tractor is ready"
LangString FinishTitle ${LANG_BASQUE} "Traktorea prest dago"
LangString FinishTitle ${LANG_SIMPCHINESE} "拖拉机已安装完毕"
LangString FinishText ${LANG_ENGLISH} "You will find it in the Start menu."
LangString FinishText ${LANG_BASQUE} "Hasiera menuan aurkituko duzu."
LangString FinishText ${LANG_SIMPCHINESE} "你可以从“开始”菜单打开游戏。"
LangString PlayNow ${LANG_ENGLISH} "Play now"
LangString PlayNow ${LANG_BASQUE} "Jokatu orain"
LangString PlayNow ${LANG_SIMPCHINESE} "马上开始游戏"
LangString HistoryStays ${LANG_ENGLISH} "The game will be removed. Your matches and settings are kept."
LangString HistoryStays ${LANG_BASQUE} "Jokoa kenduko da. Zure partidak eta ezarpenak mantenduko dira."
LangString HistoryStays ${LANG_SIMPCHINESE} "即将卸载游戏。你的比赛记录和设置都会保留。"
LangString RecordKind ${LANG_ENGLISH} "${RECORD_KIND_en}"
LangString RecordKind ${LANG_BASQUE} "${RECORD_KIND_eu}"
LangString RecordKind ${LANG_SIMPCHINESE} "${RECORD_KIND_zh_CN}"
LangString StillOpen ${LANG_ENGLISH} "Tractor is open. Close it, then try again."
LangString StillOpen ${LANG_BASQUE} "Traktorea irekita dago. Itxi ezazu eta saiatu berriro."
LangString StillOpen ${LANG_SIMPCHINESE} "拖拉机正在运行。请先退出游戏，然后重试。"
LangString TooOld ${LANG_ENGLISH} "Tractor needs 64-bit Windows 10, version 1809 or later."
LangString TooOld ${LANG_BASQUE} "Traktoreak 64 biteko Windows 10 behar du, 1809 bertsioa edo berriagoa."
LangString TooOld ${LANG_SIMPCHINESE} "拖拉机需要64位Windows 10（1809版）或更高版本。"

VIProductVersion "${VERSION}.0"
!macro Describe language
  VIAddVersionKey /LANG=${language} ProductName "${PRODUCT}"
  VIAddVersionKey /LANG=${language} ProductVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} FileDescription "${PRODUCT}"
  VIAddVersionKey /LANG=${language} FileVersion "${VERSION}"
  VIAddVersionKey /LANG=${language} LegalCopyright "${COPYRIGHT}"
!macroend
!insertmacro Describe ${LANG_ENGLISH}
!insertmacro Describe ${LANG_BASQUE}
!insertmacro Describe ${LANG_SIMPCHINESE}

; Removes only what was installed, and nothing while the game is open.
!macro RemoveGame
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    ${Do}
      Delete "$INSTDIR\${PROGRAM}"
      ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
        ${Break}
      ${EndIf}
      ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
        SetErrorLevel 2
        Quit
      ${EndIf}
    ${Loop}
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\_internal\tractor_desktop\*.*"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "$SMPROGRAMS\Tractor.lnk"
  Delete "$SMPROGRAMS\Traktorea.lnk"
  Delete "$SMPROGRAMS\拖拉机.lnk"
!macroend

; SHCNE_ASSOCCHANGED: Explorer reads the file types again.
!define TellExplorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

Function .onInit
  ; On an Arm processor it takes Windows 11 to run a program for x64.
  StrCpy $0 17763
  ${IfThen} ${IsNativeARM64} ${|} StrCpy $0 22000 ${|}
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} $0
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  Call RecallLanguage
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

!macro RecallLanguage prefix
  Function ${prefix}RecallLanguage
    ReadRegStr $0 HKCU "${KEY}" InstallerLanguage
    ${If} $0 != ""
      StrCpy $LANGUAGE $0
    ${EndIf}
  FunctionEnd
!macroend
!insertmacro RecallLanguage ""
!insertmacro RecallLanguage "un."

Function un.onInit
  Call un.RecallLanguage
FunctionEnd

Section
  !insertmacro RemoveGame
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${CLASSES}\${RECORD_SUFFIX}" "" "${RECORD}"
  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(RecordKind)"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
  ${TellExplorer}
  WriteRegStr HKCU "${KEY}" DisplayName "${PRODUCT}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" InstallerLanguage $LANGUAGE
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  !ifdef HOMEPAGE
    WriteRegStr HKCU "${KEY}" URLInfoAbout "${HOMEPAGE}"
  !endif
SectionEnd

Section Uninstall
  !insertmacro RemoveGame
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${CLASSES}\${RECORD}"
  ReadRegStr $0 HKCU "${CLASSES}\${RECORD_SUFFIX}" ""
  ${If} $0 == "${RECORD}"
    DeleteRegKey HKCU "${CLASSES}\${RECORD_SUFFIX}"
  ${EndIf}
  ${TellExplorer}
  DeleteRegKey HKCU "${KEY}"
SectionEnd
