/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "build/setting_rules.h"

#include <stddef.h>

#define MESSAGE_KEYS                                                                               \
  "Message|NoMessageErrorNumber|ChangeMessageErrorNumber|ChangeMessageInformation|"                \
  "ChangeMessageInformationNumber|ChangeMessageWarning|ChangeMessageWarningNumber"
#define STANDARD_LIBRARY_KEYS                                                                      \
  "LibraryLibC|LibraryLibM|LibraryLibMF|LibraryLibMalloc|LibraryLibSetJmp|LibraryStandard|"        \
  "LibraryStandard2|LibraryStandardMathematics|LibraryStandardMathematicsForG3KH"

/* GeneralOption. They hold for C and for assembly. */
const struct setting_rule common_rules[] = {
    {"CoreCPU",
     "G3K=-Xcpu=g3k|G3KH=-Xcpu=g3kh|G3M=-Xcpu=g3m|G3MH=-Xcpu=g3mh|G4MH=-Xcpu=g4mh|G4KH=-Xcpu=g4kh"},
    {"Output", "LoadModuleFile=|LibraryFile="},
    {"XregMode", "RegisterMode32=|RegisterMode22=-Xreg_mode=22"},
    {"XreserveR2", "-Xreserve_r2"},
    {"Xep", "Fix=-Xep=fix|Callee=-Xep=callee"},
    {"R4", "Fix=-r4=fix"},
    {"PICPIROD", "-pic"},
    {"PICPIROD", "-pirod"},
    {"PID", "-pid"},
    {"OtherAdditionalOptions", "*"},
    {"/PreBuildCommands", "<"},
    {"/PostBuildCommands", ">"},
    {"XobjPath|Xcommon|Xcref|XnoWarning|XerrorFile|XerrorFileName|XerrorFolder|SimultaneousBuild|"
     "EnableParallelBuilding|GroupMessages|CurrentDevice|LastDevice|UpdateIO|OutputBitIOR",
     ""},
    {"ResetVectorAddress|ResetVectorAddressD|ResetVectorAddressPE2|ResetVectorAddressPE3|"
     "ResetVectorAddressPE4|ResetVectorAddressPE5|ResetVectorAddressPE6|ResetVectorAddressPE7",
     ""},
    {"/BuildMode|/CompilerVersion|/LastCompilerVersion|/DependencyFileExistCheckingType|/"
     "FormatBuildOptionList|/OutputMessageFormat|/Memo|/SetAllBuildModeValue",
     ""},
    {NULL, NULL}};

/* COption. */
const struct setting_rule compile_rules[] = {
    {"G", "-g"},
    {"Osize", "Default=|AdvancedDebug=-Onothing|AdvancedSpeed=-Ospeed|AdvancedSize=-Osize"},
    {"D", "-D*"},
    {"U", "-U*"},
    {"Xpreinclude", "-Xpreinclude=*"},
    {"LangC", "C99=-lang=c99"},
    {"StrictStd|Xansi", "-strict_std"},
    {"XdblSize", "DoublePrecision=|SinglePrecision=-Xdbl_size=4"},
    {"XcharacterSet", "Auto=|Utf8=-Xcharacter_set=utf8|Sjis=-Xcharacter_set=sjis"},
    {"XcallJump", "CallJump=-Xcall_jump=32"},
    {"XfarJump", "-Xfar_jump=*"},
    {"XenumType", "SignedInteger=|Auto=-Xenum_type=auto"},
    {"XmultiLevel", "Level0=|Level1=-Xmulti_level=1"},
    {"Xfloat", "Soft=-Xfloat=soft|Fpu=-Xfloat=fpu"},
    {"Xalign", "Align2="},
    {"Xswitch", "Auto="},
    {"Xround", "Nearest="},
    {"StuffBSS", "-stuff=bss"},
    {"StuffData", "-stuff=data"},
    {"StuffConst", "-stuff=const"},
    {"Xvolatile", "-Xvolatile"},
    {"Misalign", "-misalign"},
    {"XaliasAnsi", "-Xalias=ansi"},
    {"Xdiv", "-Xdiv"},
    {"XcheckDivOv", "-Xcheck_div_ov=@XcheckDivOvValue"},
    {"XuseFmaf", "-Xuse_fmaf"},
    {"XuseFp16", "-Xuse_fp16"},
    {"XunorderedCmpf", "-Xunordered_cmpf"},
    {"Goptimize", "-goptimize"},

    {"OtherAdditionalOptions", "*"},
    {"PreCompileCommands", "<"},
    {"PostCompileCommands", ">"},
    {"I|ISystem|ICommon|O|Xfxu|XcheckDivOvValue|/BuildingTarget|/IndividualCompileOption", ""},
    /* Details of CC-RH's optimiser. */
    {"Oalign|OdeleteStaticFunc|Oinline|OinlineInit|OinlineSize|Opipeline|OtailCall|Ounroll|Map|"
     "Xintermodule|XinlineStrcpy|XmergeString|LibraryIntrinsic|Approximate|RelaxedMath|UseRecipf",
     ""},
    /* Checks of the source, messages, and files for people. */
    {"Xmisra|Xmisra2004|Xmisra2004RuleFile|Xmisra2004RuleNumberApply|Xmisra2004RuleNumberIgnore|"
     "Xmisra2004RuleNumberRequiredAdd|Xmisra2004RuleNumberRequiredRemove",
     ""},
    {"Xmisra2012|Xmisra2012RuleFile|Xmisra2012RuleNumberApply|Xmisra2012RuleNumberIgnore|"
     "Xmisra2012RuleNumberRequiredAdd|Xmisra2012RuleNumberRequiredRemove",
     ""},
    {"MisraIntermodule|XignoreFilesMisra|XcheckLanguageExtension|Xcheck|ChangeMessageError|"
     "ChangeMessageErrorNumber|XnoWarning|XerrorFile|XerrorFileOutputFileName|"
     "XerrorFileOutputFolder",
     ""},
    {"GLine|MOrC|XpassSource|XasmPath|XasmPathValue|XprnPath|XprnPathValue|XprepPath|"
     "XpreprocessComment|"
     "XpreprocessLine|XasmFarJump",
     ""},
    {NULL, NULL}};

/* COption too, though they are the assembler's own. */
const struct setting_rule assemble_rules[] = {
    {"G", "-g"},
    {"D", "-D*"},
    {"U", "-U*"},
    {"XcharacterSet", "Auto=|Utf8=-Xcharacter_set=utf8|Sjis=-Xcharacter_set=sjis"},
    {"XasmFarJump", "-Xasm_option=-Xasm_far_jump"},
    {"/AsmOptionGoptimize", "-goptimize"},

    {"/AsmOptionOtherAdditionalOptions", "*"},
    {"/AsmOptionPreAssembleCommands", "<"},
    {"/AsmOptionPostAssembleCommands", ">"},
    {"I|ISystem|ICommon|O|/AsmOptionMMOrC|XprnPath|XprnPathValue|/BuildingTarget|/"
     "IndividualAssembleOption",
     ""},
    {NULL, NULL}};

/* LinkOption. */
const struct setting_rule link_rules[] = {
    {"Binary", "-binary=*"},
    {"Define", "-define=*"},
    {"Rom", "-rom=*"},
    {"Entry", "-entry=@EntryPoint"},
    {"Cpu", "-cpu=@CpuInformation"},
    {"Padding", "-padding"},
    {"OverrunFetch", "-overrun_fetch"},
    {"AlignedSection", "-aligned_section=*"},
    {"StartUp|FSymbol", "-fsymbol=*"},
    {"Hide", "-hide"},
    {"CFI", "-cfi"},
    {"ListShow", "List=|ListShowAll=-show=all"},
    {"ShowSymbol", "-show=symbol"},
    {"ShowReference", "-show=reference"},
    {"ShowXreference", "-show=xreference"},
    {"ShowTotalSize", "-show=total_size"},
    {"ShowRelocationAttribute", "-show=relocation_attribute"},
    {"OtherAdditionalOptions", "*"},
    {"PreLinkCommands", "<"},
    {"PostLinkCommands", ">"},
    {"Input|Library|LibrarySystem|Start|OutputFolder|OutputFileName|EntryPoint|CpuInformation|"
     "ResetVectorAddresses",
     ""},
    {"Debug|Compress|Memory|Logo|TotalSize|Map|Stack|MsgUnused|ShowStruct|ShowCFI|CFIAddFunc|"
     "CFIIgnoreModule|AbsoluteForbid|SectionForbid|SymbolForbid|AllowOptimizeEntryBlock|"
     "ReservePrefetchAreaSection",
     ""},
    {MESSAGE_KEYS "|" STANDARD_LIBRARY_KEYS, ""},
    {NULL, NULL}};

/* HexOption. */
const struct setting_rule hex_rules[] = {
    {"Form", "Stype=-form=stype|Hexadecimal=-form=hexadecimal|Binary=-form=binary"},
    {"RecordS", "S1=-record=S1|S2=-record=S2|S3=-record=S3"},
    {"RecordH", "H16=-record=H16|H20=-record=H20|H32=-record=H32"},
    {"EndRecord", "S7=-end_record=S7|S8=-end_record=S8|S9=-end_record=S9"},
    {"S9", "-s9"},
    {"ByteCount", "-byte_count=@ByteCountValue"},
    {"OtherAdditionalOptions", "*"},
    {"Output|OutputFolder|OutputFileName|DivisionOutputFile|ByteCountValue|SpaceValue|"
     "FixRecordLengthAndAlignValue|FixRecordLengthAndAlignValue2|OutputFolderForUnitedHexFile",
     ""},
    {"CrcCalculationRange|CrcEndian|CrcInitialValue|CrcOutputAddress|CrcType|VerboseCrc", ""},
    {"SameLinkMessage|SyncpChecker|BaseAddress|NumberInterruptEntries|" MESSAGE_KEYS, ""},
    {NULL, NULL}};

/* LibOption. */
const struct setting_rule library_rules[] = {
    {"Form", "LibraryU=-form=library=u|LibraryS=-form=library=s|Relocate=-form=relocate"},
    {"Binary", "-binary=*"},
    {"Hide", "-hide"},
    {"AllowDuplicateModuleName", "-allow_duplicate_module_name"},
    {"OtherAdditionalOptions", "*"},
    {"PreLibCommands", "<"},
    {"PostLibCommands", ">"},
    {"Input|Library|LibrarySystem|OutputFolder|OutputFileName", ""},
    {"Debug|Memory|Logo|TotalSize|ListShow|ShowSection|ShowSymbol|ShowTotalSize|ShowXreference",
     ""},
    {MESSAGE_KEYS "|" STANDARD_LIBRARY_KEYS, ""},
    {NULL, NULL}};
