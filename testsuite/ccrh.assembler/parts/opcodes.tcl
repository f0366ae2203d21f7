# SPDX-License-Identifier: GPL-3.0-or-later
# The instructions that binutils lacks, with the halfwords that the opcode tables of Renesas'
# RH850G4MH software manual give for these operands.
set opcodes {
    {clip.b r23, r13}                        {6ff7 0008}
    {clip.bu r23, r13}                       {6ff7 000a}
    {clip.h r23, r13}                        {6ff7 000c}
    {clip.hu r23, r13}                       {6ff7 000e}
    {cll}                                    {ffff f160}
    {ld.b [r23]+, r27}                       {17f7 db70}
    {ld.b [r23]-, r27}                       {27f7 db70}
    {ld.bu [r23]+, r27}                      {1ff7 db70}
    {ld.bu [r23]-, r27}                      {2ff7 db70}
    {ld.h [r23]+, r27}                       {17f7 db74}
    {ld.h [r23]-, r27}                       {27f7 db74}
    {ld.hu [r23]+, r27}                      {1ff7 db74}
    {ld.hu [r23]-, r27}                      {2ff7 db74}
    {ld.w [r23]+, r27}                       {17f7 db78}
    {ld.w [r23]-, r27}                       {27f7 db78}
    {ldl.bu [r23], r27}                      {0ff7 db70}
    {ldl.hu [r23], r27}                      {0ff7 db74}
    {ldm.mp [r23], e5-e30}                   {2ff7 f166}
    {resbank}                                {07e0 8160}
    {st.b r27, [r23]+}                       {17f7 db72}
    {st.b r27, [r23]-}                       {27f7 db72}
    {st.h r27, [r23]+}                       {17f7 db76}
    {st.h r27, [r23]-}                       {27f7 db76}
    {st.w r27, [r23]+}                       {17f7 db7a}
    {st.w r27, [r23]-}                       {27f7 db7a}
    {stc.b r27, [r23]}                       {07f7 db72}
    {stc.h r27, [r23]}                       {07f7 db76}
    {stm.mp e5-e30, [r23]}                   {2ff7 f164}
    {divf.s r23, r13, r27}                   {6ff7 dc6e}
    {divf.s r0, r0, r0}                      {07e0 046e}
    {roundf.dl r12, r26}                     {67e0 d454}
    {roundf.dul r12, r26}                    {67f0 d454}
    {roundf.duw r12, r27}                    {67f0 dc50}
    {roundf.dw r12, r27}                     {67e0 dc50}
    {roundf.sl r13, r26}                     {6fe0 d444}
    {roundf.sul r13, r26}                    {6ff0 d444}
    {roundf.suw r13, r27}                    {6ff0 dc40}
    {roundf.sw r13, r27}                     {6fe0 dc40}
    {absf.s4 wr13, wr27}                     {6ff0 dda0}
    {addf.s4 wr23, wr13, wr27}               {6ff7 dda4}
    {addrf.s4 wr23, wr13, wr27}              {6ff7 ddb4}
    {addsubf.s4 wr23, wr13, wr27}            {6ff7 ddd0}
    {addsubnf.s4 wr23, wr13, wr27}           {6ff7 ddd8}
    {addsubnxf.s4 wr23, wr13, wr27}          {6ff7 dddc}
    {addsubxf.s4 wr23, wr13, wr27}           {6ff7 ddd4}
    {addxf.s4 wr23, wr13, wr27}              {6ff7 ddc4}
    {ceilf.suw4 wr13, wr27}                  {6fe5 dda0}
    {ceilf.sw4 wr13, wr27}                   {6fe4 dda0}
    {cmovf.w4 wr6, wr23, wr13, wr27}         {07b7 de1d 6806}
    {cmpf.s4 11, wr23, wr13, wr27}           {6ff7 dd96}
    {cvtf.hs4 wr13, wr27}                    {6fec dda0}
    {cvtf.sh4 wr13, wr27}                    {6fed dda0}
    {cvtf.suw4 wr13, wr27}                   {6fe9 dda0}
    {cvtf.sw4 wr13, wr27}                    {6fe8 dda0}
    {cvtf.uws4 wr13, wr27}                   {6feb dda0}
    {cvtf.ws4 wr13, wr27}                    {6fea dda0}
    {divf.s4 wr23, wr13, wr27}               {6ff7 ddae}
    {floorf.suw4 wr13, wr27}                 {6fe7 dda0}
    {floorf.sw4 wr13, wr27}                  {6fe6 dda0}
    {flpv.s4 2, wr13, wr27}                  {6ffa dda0}
    {fmaf.s4 wr23, wr13, wr27}               {6ff7 dcc0}
    {fmsf.s4 wr23, wr13, wr27}               {6ff7 dcc2}
    {fnmaf.s4 wr23, wr13, wr27}              {6ff7 dcc4}
    {fnmsf.s4 wr23, wr13, wr27}              {6ff7 dcc6}
    {ldv.dw 2, -23144[r23], wr27}            {07b7 db5d a598}
    {ldv.qw -23152[r23], wr27}               {07b7 da9d a590}
    {ldv.w 13, -23148[r23], wr27}            {07b7 d9bd a594}
    {ldvz.h4 -23144[r23], wr27}              {07b7 dbdd a598}
    {maxf.s4 wr23, wr13, wr27}               {6ff7 ddaa}
    {maxrf.s4 wr23, wr13, wr27}              {6ff7 ddba}
    {minf.s4 wr23, wr13, wr27}               {6ff7 ddac}
    {minrf.s4 wr23, wr13, wr27}              {6ff7 ddbc}
    {movv.w4 wr13, wr27}                     {6ffe dda0}
    {mulf.s4 wr23, wr13, wr27}               {6ff7 dda8}
    {mulrf.s4 wr23, wr13, wr27}              {6ff7 ddb8}
    {mulxf.s4 wr23, wr13, wr27}              {6ff7 ddc8}
    {negf.s4 wr13, wr27}                     {6ff1 dda0}
    {recipf.s4 wr13, wr27}                   {6ff3 dda0}
    {roundf.suw4 wr13, wr27}                 {6fe1 dda0}
    {roundf.sw4 wr13, wr27}                  {6fe0 dda0}
    {rsqrtf.s4 wr13, wr27}                   {6ff4 dda0}
    {shflv.w4 2643, wr23, wr13, wr27}        {07b7 debd 6a53}
    {sqrtf.s4 wr13, wr27}                    {6ff2 dda0}
    {stv.dw 1, wr27, -23144[r23]}            {07b7 dbbd a598}
    {stv.qw wr27, -23152[r23]}               {07b7 dabd a590}
    {stv.w 2, wr27, -23148[r23]}             {07b7 da5d a594}
    {stvz.h4 wr27, -23144[r23]}              {07b7 dbfd a598}
    {subaddf.s4 wr23, wr13, wr27}            {6ff7 ddd2}
    {subaddnf.s4 wr23, wr13, wr27}           {6ff7 ddda}
    {subaddnxf.s4 wr23, wr13, wr27}          {6ff7 ddde}
    {subaddxf.s4 wr23, wr13, wr27}           {6ff7 ddd6}
    {subf.s4 wr23, wr13, wr27}               {6ff7 dda6}
    {subrf.s4 wr23, wr13, wr27}              {6ff7 ddb6}
    {subxf.s4 wr23, wr13, wr27}              {6ff7 ddc6}
    {trfsrv.w4 6, wr13}                      {6fff 35a0}
    {trncf.suw4 wr13, wr27}                  {6fe3 dda0}
    {trncf.sw4 wr13, wr27}                   {6fe2 dda0}
}
