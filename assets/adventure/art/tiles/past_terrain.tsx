<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="past_terrain" tilewidth="32" tileheight="32" tilecount="2460" columns="30">
 <image source="past_terrain.png" width="960" height="2624" />
 <tile id="1350">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1350" duration="360" />
   <frame tileid="2043" duration="360" />
   <frame tileid="2044" duration="360" />
   <frame tileid="2045" duration="360" />
  </animation>
 </tile>
 <tile id="1351">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1351" duration="360" />
   <frame tileid="2046" duration="360" />
   <frame tileid="2047" duration="360" />
   <frame tileid="2048" duration="360" />
  </animation>
 </tile>
 <tile id="1352">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1352" duration="360" />
   <frame tileid="2049" duration="360" />
   <frame tileid="2050" duration="360" />
   <frame tileid="2051" duration="360" />
  </animation>
 </tile>
 <tile id="1353">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1353" duration="360" />
   <frame tileid="2052" duration="360" />
   <frame tileid="2053" duration="360" />
   <frame tileid="2054" duration="360" />
  </animation>
 </tile>
 <tile id="1354">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1354" duration="360" />
   <frame tileid="2055" duration="360" />
   <frame tileid="2056" duration="360" />
   <frame tileid="2057" duration="360" />
  </animation>
 </tile>
 <tile id="1355">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1355" duration="360" />
   <frame tileid="2058" duration="360" />
   <frame tileid="2059" duration="360" />
   <frame tileid="2060" duration="360" />
  </animation>
 </tile>
 <tile id="1356">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1356" duration="360" />
   <frame tileid="2061" duration="360" />
   <frame tileid="2062" duration="360" />
   <frame tileid="2063" duration="360" />
  </animation>
 </tile>
 <tile id="1357">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1357" duration="360" />
   <frame tileid="2064" duration="360" />
   <frame tileid="2065" duration="360" />
   <frame tileid="2066" duration="360" />
  </animation>
 </tile>
 <tile id="1358">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1358" duration="360" />
   <frame tileid="2067" duration="360" />
   <frame tileid="2068" duration="360" />
   <frame tileid="2069" duration="360" />
  </animation>
 </tile>
 <tile id="1359">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1359" duration="360" />
   <frame tileid="2070" duration="360" />
   <frame tileid="2071" duration="360" />
   <frame tileid="2072" duration="360" />
  </animation>
 </tile>
 <tile id="1360">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1360" duration="360" />
   <frame tileid="2073" duration="360" />
   <frame tileid="2074" duration="360" />
   <frame tileid="2075" duration="360" />
  </animation>
 </tile>
 <tile id="1361">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1361" duration="360" />
   <frame tileid="2076" duration="360" />
   <frame tileid="2077" duration="360" />
   <frame tileid="2078" duration="360" />
  </animation>
 </tile>
 <tile id="1362">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1362" duration="360" />
   <frame tileid="2079" duration="360" />
   <frame tileid="2080" duration="360" />
   <frame tileid="2081" duration="360" />
  </animation>
 </tile>
 <tile id="1363">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1363" duration="360" />
   <frame tileid="2082" duration="360" />
   <frame tileid="2083" duration="360" />
   <frame tileid="2084" duration="360" />
  </animation>
 </tile>
 <tile id="1364">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1364" duration="360" />
   <frame tileid="2085" duration="360" />
   <frame tileid="2086" duration="360" />
   <frame tileid="2087" duration="360" />
  </animation>
 </tile>
 <tile id="1365">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1365" duration="360" />
   <frame tileid="2088" duration="360" />
   <frame tileid="2089" duration="360" />
   <frame tileid="2090" duration="360" />
  </animation>
 </tile>
 <tile id="1366">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1366" duration="360" />
   <frame tileid="2091" duration="360" />
   <frame tileid="2092" duration="360" />
   <frame tileid="2093" duration="360" />
  </animation>
 </tile>
 <tile id="1367">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1367" duration="360" />
   <frame tileid="2094" duration="360" />
   <frame tileid="2095" duration="360" />
   <frame tileid="2096" duration="360" />
  </animation>
 </tile>
 <tile id="1368">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1368" duration="360" />
   <frame tileid="2097" duration="360" />
   <frame tileid="2098" duration="360" />
   <frame tileid="2099" duration="360" />
  </animation>
 </tile>
 <tile id="1369">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1369" duration="360" />
   <frame tileid="2100" duration="360" />
   <frame tileid="2101" duration="360" />
   <frame tileid="2102" duration="360" />
  </animation>
 </tile>
 <tile id="1370">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1370" duration="360" />
   <frame tileid="2103" duration="360" />
   <frame tileid="2104" duration="360" />
   <frame tileid="2105" duration="360" />
  </animation>
 </tile>
 <tile id="1371">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1371" duration="360" />
   <frame tileid="2106" duration="360" />
   <frame tileid="2107" duration="360" />
   <frame tileid="2108" duration="360" />
  </animation>
 </tile>
 <tile id="1372">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1372" duration="360" />
   <frame tileid="2109" duration="360" />
   <frame tileid="2110" duration="360" />
   <frame tileid="2111" duration="360" />
  </animation>
 </tile>
 <tile id="1373">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1373" duration="360" />
   <frame tileid="2112" duration="360" />
   <frame tileid="2113" duration="360" />
   <frame tileid="2114" duration="360" />
  </animation>
 </tile>
 <tile id="1374">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1374" duration="360" />
   <frame tileid="2115" duration="360" />
   <frame tileid="2116" duration="360" />
   <frame tileid="2117" duration="360" />
  </animation>
 </tile>
 <tile id="1375">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1375" duration="360" />
   <frame tileid="2118" duration="360" />
   <frame tileid="2119" duration="360" />
   <frame tileid="2120" duration="360" />
  </animation>
 </tile>
 <tile id="1376">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1376" duration="360" />
   <frame tileid="2121" duration="360" />
   <frame tileid="2122" duration="360" />
   <frame tileid="2123" duration="360" />
  </animation>
 </tile>
 <tile id="1377">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1377" duration="360" />
   <frame tileid="2124" duration="360" />
   <frame tileid="2125" duration="360" />
   <frame tileid="2126" duration="360" />
  </animation>
 </tile>
 <tile id="1378">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1378" duration="360" />
   <frame tileid="2127" duration="360" />
   <frame tileid="2128" duration="360" />
   <frame tileid="2129" duration="360" />
  </animation>
 </tile>
 <tile id="1379">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1379" duration="360" />
   <frame tileid="2130" duration="360" />
   <frame tileid="2131" duration="360" />
   <frame tileid="2132" duration="360" />
  </animation>
 </tile>
 <tile id="1380">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1380" duration="360" />
   <frame tileid="2133" duration="360" />
   <frame tileid="2134" duration="360" />
   <frame tileid="2135" duration="360" />
  </animation>
 </tile>
 <tile id="1381">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1381" duration="360" />
   <frame tileid="2136" duration="360" />
   <frame tileid="2137" duration="360" />
   <frame tileid="2138" duration="360" />
  </animation>
 </tile>
 <tile id="1382">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1382" duration="360" />
   <frame tileid="2139" duration="360" />
   <frame tileid="2140" duration="360" />
   <frame tileid="2141" duration="360" />
  </animation>
 </tile>
 <tile id="1383">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1383" duration="360" />
   <frame tileid="2142" duration="360" />
   <frame tileid="2143" duration="360" />
   <frame tileid="2144" duration="360" />
  </animation>
 </tile>
 <tile id="1384">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1384" duration="360" />
   <frame tileid="2145" duration="360" />
   <frame tileid="2146" duration="360" />
   <frame tileid="2147" duration="360" />
  </animation>
 </tile>
 <tile id="1385">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1385" duration="360" />
   <frame tileid="2148" duration="360" />
   <frame tileid="2149" duration="360" />
   <frame tileid="2150" duration="360" />
  </animation>
 </tile>
 <tile id="1386">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1386" duration="360" />
   <frame tileid="2151" duration="360" />
   <frame tileid="2152" duration="360" />
   <frame tileid="2153" duration="360" />
  </animation>
 </tile>
 <tile id="1387">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1387" duration="360" />
   <frame tileid="2154" duration="360" />
   <frame tileid="2155" duration="360" />
   <frame tileid="2156" duration="360" />
  </animation>
 </tile>
 <tile id="1388">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1388" duration="360" />
   <frame tileid="2157" duration="360" />
   <frame tileid="2158" duration="360" />
   <frame tileid="2159" duration="360" />
  </animation>
 </tile>
 <tile id="1389">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1389" duration="360" />
   <frame tileid="2160" duration="360" />
   <frame tileid="2161" duration="360" />
   <frame tileid="2162" duration="360" />
  </animation>
 </tile>
 <tile id="1390">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1390" duration="360" />
   <frame tileid="2163" duration="360" />
   <frame tileid="2164" duration="360" />
   <frame tileid="2165" duration="360" />
  </animation>
 </tile>
 <tile id="1391">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1391" duration="360" />
   <frame tileid="2166" duration="360" />
   <frame tileid="2167" duration="360" />
   <frame tileid="2168" duration="360" />
  </animation>
 </tile>
 <tile id="1392">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1392" duration="360" />
   <frame tileid="2169" duration="360" />
   <frame tileid="2170" duration="360" />
   <frame tileid="2171" duration="360" />
  </animation>
 </tile>
 <tile id="1393">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1393" duration="360" />
   <frame tileid="2172" duration="360" />
   <frame tileid="2173" duration="360" />
   <frame tileid="2174" duration="360" />
  </animation>
 </tile>
 <tile id="1394">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1394" duration="360" />
   <frame tileid="2175" duration="360" />
   <frame tileid="2176" duration="360" />
   <frame tileid="2177" duration="360" />
  </animation>
 </tile>
 <tile id="1395">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1395" duration="360" />
   <frame tileid="2178" duration="360" />
   <frame tileid="2179" duration="360" />
   <frame tileid="2180" duration="360" />
  </animation>
 </tile>
 <tile id="1396">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1396" duration="360" />
   <frame tileid="2181" duration="360" />
   <frame tileid="2182" duration="360" />
   <frame tileid="2183" duration="360" />
  </animation>
 </tile>
 <tile id="1397">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1397" duration="360" />
   <frame tileid="2184" duration="360" />
   <frame tileid="2185" duration="360" />
   <frame tileid="2186" duration="360" />
  </animation>
 </tile>
 <tile id="1398">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1398" duration="360" />
   <frame tileid="2187" duration="360" />
   <frame tileid="2188" duration="360" />
   <frame tileid="2189" duration="360" />
  </animation>
 </tile>
 <tile id="1399">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1399" duration="360" />
   <frame tileid="2190" duration="360" />
   <frame tileid="2191" duration="360" />
   <frame tileid="2192" duration="360" />
  </animation>
 </tile>
 <tile id="1400">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1400" duration="360" />
   <frame tileid="2193" duration="360" />
   <frame tileid="2194" duration="360" />
   <frame tileid="2195" duration="360" />
  </animation>
 </tile>
 <tile id="1401">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1401" duration="360" />
   <frame tileid="2196" duration="360" />
   <frame tileid="2197" duration="360" />
   <frame tileid="2198" duration="360" />
  </animation>
 </tile>
 <tile id="1402">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1402" duration="360" />
   <frame tileid="2199" duration="360" />
   <frame tileid="2200" duration="360" />
   <frame tileid="2201" duration="360" />
  </animation>
 </tile>
 <tile id="1403">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1403" duration="360" />
   <frame tileid="2202" duration="360" />
   <frame tileid="2203" duration="360" />
   <frame tileid="2204" duration="360" />
  </animation>
 </tile>
 <tile id="1404">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1404" duration="360" />
   <frame tileid="2205" duration="360" />
   <frame tileid="2206" duration="360" />
   <frame tileid="2207" duration="360" />
  </animation>
 </tile>
 <tile id="1405">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1405" duration="360" />
   <frame tileid="2208" duration="360" />
   <frame tileid="2209" duration="360" />
   <frame tileid="2210" duration="360" />
  </animation>
 </tile>
 <tile id="1406">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1406" duration="360" />
   <frame tileid="2211" duration="360" />
   <frame tileid="2212" duration="360" />
   <frame tileid="2213" duration="360" />
  </animation>
 </tile>
 <tile id="1407">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1407" duration="360" />
   <frame tileid="2214" duration="360" />
   <frame tileid="2215" duration="360" />
   <frame tileid="2216" duration="360" />
  </animation>
 </tile>
 <tile id="1408">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1408" duration="360" />
   <frame tileid="2217" duration="360" />
   <frame tileid="2218" duration="360" />
   <frame tileid="2219" duration="360" />
  </animation>
 </tile>
 <tile id="1409">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1409" duration="360" />
   <frame tileid="2220" duration="360" />
   <frame tileid="2221" duration="360" />
   <frame tileid="2222" duration="360" />
  </animation>
 </tile>
 <tile id="1410">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1410" duration="360" />
   <frame tileid="2223" duration="360" />
   <frame tileid="2224" duration="360" />
   <frame tileid="2225" duration="360" />
  </animation>
 </tile>
 <tile id="1411">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1411" duration="360" />
   <frame tileid="2226" duration="360" />
   <frame tileid="2227" duration="360" />
   <frame tileid="2228" duration="360" />
  </animation>
 </tile>
 <tile id="1412">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1412" duration="360" />
   <frame tileid="2229" duration="360" />
   <frame tileid="2230" duration="360" />
   <frame tileid="2231" duration="360" />
  </animation>
 </tile>
 <tile id="1413">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1413" duration="360" />
   <frame tileid="2232" duration="360" />
   <frame tileid="2233" duration="360" />
   <frame tileid="2234" duration="360" />
  </animation>
 </tile>
 <tile id="1414">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1414" duration="360" />
   <frame tileid="2235" duration="360" />
   <frame tileid="2236" duration="360" />
   <frame tileid="2237" duration="360" />
  </animation>
 </tile>
 <tile id="1415">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1415" duration="360" />
   <frame tileid="2238" duration="360" />
   <frame tileid="2239" duration="360" />
   <frame tileid="2240" duration="360" />
  </animation>
 </tile>
 <tile id="1416">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1416" duration="360" />
   <frame tileid="2241" duration="360" />
   <frame tileid="2242" duration="360" />
   <frame tileid="2243" duration="360" />
  </animation>
 </tile>
 <tile id="1417">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1417" duration="360" />
   <frame tileid="2244" duration="360" />
   <frame tileid="2245" duration="360" />
   <frame tileid="2246" duration="360" />
  </animation>
 </tile>
 <tile id="1418">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1418" duration="360" />
   <frame tileid="2247" duration="360" />
   <frame tileid="2248" duration="360" />
   <frame tileid="2249" duration="360" />
  </animation>
 </tile>
 <tile id="1419">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="24" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1419" duration="360" />
   <frame tileid="2250" duration="360" />
   <frame tileid="2251" duration="360" />
   <frame tileid="2252" duration="360" />
  </animation>
 </tile>
 <tile id="1420">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1420" duration="360" />
   <frame tileid="2253" duration="360" />
   <frame tileid="2254" duration="360" />
   <frame tileid="2255" duration="360" />
  </animation>
 </tile>
 <tile id="1421">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1421" duration="360" />
   <frame tileid="2256" duration="360" />
   <frame tileid="2257" duration="360" />
   <frame tileid="2258" duration="360" />
  </animation>
 </tile>
 <tile id="1422">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1422" duration="360" />
   <frame tileid="2259" duration="360" />
   <frame tileid="2260" duration="360" />
   <frame tileid="2261" duration="360" />
  </animation>
 </tile>
 <tile id="1423">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1423" duration="360" />
   <frame tileid="2262" duration="360" />
   <frame tileid="2263" duration="360" />
   <frame tileid="2264" duration="360" />
  </animation>
 </tile>
 <tile id="1424">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1424" duration="360" />
   <frame tileid="2265" duration="360" />
   <frame tileid="2266" duration="360" />
   <frame tileid="2267" duration="360" />
  </animation>
 </tile>
 <tile id="1425">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1425" duration="360" />
   <frame tileid="2268" duration="360" />
   <frame tileid="2269" duration="360" />
   <frame tileid="2270" duration="360" />
  </animation>
 </tile>
 <tile id="1426">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1426" duration="360" />
   <frame tileid="2271" duration="360" />
   <frame tileid="2272" duration="360" />
   <frame tileid="2273" duration="360" />
  </animation>
 </tile>
 <tile id="1427">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1427" duration="360" />
   <frame tileid="2274" duration="360" />
   <frame tileid="2275" duration="360" />
   <frame tileid="2276" duration="360" />
  </animation>
 </tile>
 <tile id="1428">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1428" duration="360" />
   <frame tileid="2277" duration="360" />
   <frame tileid="2278" duration="360" />
   <frame tileid="2279" duration="360" />
  </animation>
 </tile>
 <tile id="1429">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1429" duration="360" />
   <frame tileid="2280" duration="360" />
   <frame tileid="2281" duration="360" />
   <frame tileid="2282" duration="360" />
  </animation>
 </tile>
 <tile id="1430">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1430" duration="360" />
   <frame tileid="2283" duration="360" />
   <frame tileid="2284" duration="360" />
   <frame tileid="2285" duration="360" />
  </animation>
 </tile>
 <tile id="1431">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1431" duration="360" />
   <frame tileid="2286" duration="360" />
   <frame tileid="2287" duration="360" />
   <frame tileid="2288" duration="360" />
  </animation>
 </tile>
 <tile id="1432">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1432" duration="360" />
   <frame tileid="2289" duration="360" />
   <frame tileid="2290" duration="360" />
   <frame tileid="2291" duration="360" />
  </animation>
 </tile>
 <tile id="1433">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1433" duration="360" />
   <frame tileid="2292" duration="360" />
   <frame tileid="2293" duration="360" />
   <frame tileid="2294" duration="360" />
  </animation>
 </tile>
 <tile id="1434">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1434" duration="360" />
   <frame tileid="2295" duration="360" />
   <frame tileid="2296" duration="360" />
   <frame tileid="2297" duration="360" />
  </animation>
 </tile>
 <tile id="1435">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1435" duration="360" />
   <frame tileid="2298" duration="360" />
   <frame tileid="2299" duration="360" />
   <frame tileid="2300" duration="360" />
  </animation>
 </tile>
 <tile id="1436">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1436" duration="360" />
   <frame tileid="2301" duration="360" />
   <frame tileid="2302" duration="360" />
   <frame tileid="2303" duration="360" />
  </animation>
 </tile>
 <tile id="1437">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1437" duration="360" />
   <frame tileid="2304" duration="360" />
   <frame tileid="2305" duration="360" />
   <frame tileid="2306" duration="360" />
  </animation>
 </tile>
 <tile id="1438">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1438" duration="360" />
   <frame tileid="2307" duration="360" />
   <frame tileid="2308" duration="360" />
   <frame tileid="2309" duration="360" />
  </animation>
 </tile>
 <tile id="1439">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1439" duration="360" />
   <frame tileid="2310" duration="360" />
   <frame tileid="2311" duration="360" />
   <frame tileid="2312" duration="360" />
  </animation>
 </tile>
 <tile id="1440">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1440" duration="360" />
   <frame tileid="2313" duration="360" />
   <frame tileid="2314" duration="360" />
   <frame tileid="2315" duration="360" />
  </animation>
 </tile>
 <tile id="1441">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1441" duration="360" />
   <frame tileid="2316" duration="360" />
   <frame tileid="2317" duration="360" />
   <frame tileid="2318" duration="360" />
  </animation>
 </tile>
 <tile id="1442">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1442" duration="360" />
   <frame tileid="2319" duration="360" />
   <frame tileid="2320" duration="360" />
   <frame tileid="2321" duration="360" />
  </animation>
 </tile>
 <tile id="1443">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1443" duration="360" />
   <frame tileid="2322" duration="360" />
   <frame tileid="2323" duration="360" />
   <frame tileid="2324" duration="360" />
  </animation>
 </tile>
 <tile id="1444">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1444" duration="360" />
   <frame tileid="2325" duration="360" />
   <frame tileid="2326" duration="360" />
   <frame tileid="2327" duration="360" />
  </animation>
 </tile>
 <tile id="1445">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1445" duration="360" />
   <frame tileid="2328" duration="360" />
   <frame tileid="2329" duration="360" />
   <frame tileid="2330" duration="360" />
  </animation>
 </tile>
 <tile id="1446">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1446" duration="360" />
   <frame tileid="2331" duration="360" />
   <frame tileid="2332" duration="360" />
   <frame tileid="2333" duration="360" />
  </animation>
 </tile>
 <tile id="1447">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1447" duration="360" />
   <frame tileid="2334" duration="360" />
   <frame tileid="2335" duration="360" />
   <frame tileid="2336" duration="360" />
  </animation>
 </tile>
 <tile id="1448">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1448" duration="360" />
   <frame tileid="2337" duration="360" />
   <frame tileid="2338" duration="360" />
   <frame tileid="2339" duration="360" />
  </animation>
 </tile>
 <tile id="1449">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1449" duration="360" />
   <frame tileid="2340" duration="360" />
   <frame tileid="2341" duration="360" />
   <frame tileid="2342" duration="360" />
  </animation>
 </tile>
 <tile id="1450">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1450" duration="360" />
   <frame tileid="2343" duration="360" />
   <frame tileid="2344" duration="360" />
   <frame tileid="2345" duration="360" />
  </animation>
 </tile>
 <tile id="1451">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1451" duration="360" />
   <frame tileid="2346" duration="360" />
   <frame tileid="2347" duration="360" />
   <frame tileid="2348" duration="360" />
  </animation>
 </tile>
 <tile id="1452">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1452" duration="360" />
   <frame tileid="2349" duration="360" />
   <frame tileid="2350" duration="360" />
   <frame tileid="2351" duration="360" />
  </animation>
 </tile>
 <tile id="1453">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1453" duration="360" />
   <frame tileid="2352" duration="360" />
   <frame tileid="2353" duration="360" />
   <frame tileid="2354" duration="360" />
  </animation>
 </tile>
 <tile id="1454">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1454" duration="360" />
   <frame tileid="2355" duration="360" />
   <frame tileid="2356" duration="360" />
   <frame tileid="2357" duration="360" />
  </animation>
 </tile>
 <tile id="1455">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1455" duration="360" />
   <frame tileid="2358" duration="360" />
   <frame tileid="2359" duration="360" />
   <frame tileid="2360" duration="360" />
  </animation>
 </tile>
 <tile id="1456">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1456" duration="360" />
   <frame tileid="2361" duration="360" />
   <frame tileid="2362" duration="360" />
   <frame tileid="2363" duration="360" />
  </animation>
 </tile>
 <tile id="1457">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1457" duration="360" />
   <frame tileid="2364" duration="360" />
   <frame tileid="2365" duration="360" />
   <frame tileid="2366" duration="360" />
  </animation>
 </tile>
 <tile id="1458">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1458" duration="360" />
   <frame tileid="2367" duration="360" />
   <frame tileid="2368" duration="360" />
   <frame tileid="2369" duration="360" />
  </animation>
 </tile>
 <tile id="1459">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1459" duration="360" />
   <frame tileid="2370" duration="360" />
   <frame tileid="2371" duration="360" />
   <frame tileid="2372" duration="360" />
  </animation>
 </tile>
 <tile id="1460">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1460" duration="360" />
   <frame tileid="2373" duration="360" />
   <frame tileid="2374" duration="360" />
   <frame tileid="2375" duration="360" />
  </animation>
 </tile>
 <tile id="1461">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1461" duration="360" />
   <frame tileid="2376" duration="360" />
   <frame tileid="2377" duration="360" />
   <frame tileid="2378" duration="360" />
  </animation>
 </tile>
 <tile id="1462">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1462" duration="360" />
   <frame tileid="2379" duration="360" />
   <frame tileid="2380" duration="360" />
   <frame tileid="2381" duration="360" />
  </animation>
 </tile>
 <tile id="1463">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1463" duration="360" />
   <frame tileid="2382" duration="360" />
   <frame tileid="2383" duration="360" />
   <frame tileid="2384" duration="360" />
  </animation>
 </tile>
 <tile id="1464">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1464" duration="360" />
   <frame tileid="2385" duration="360" />
   <frame tileid="2386" duration="360" />
   <frame tileid="2387" duration="360" />
  </animation>
 </tile>
 <tile id="1465">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1465" duration="360" />
   <frame tileid="2388" duration="360" />
   <frame tileid="2389" duration="360" />
   <frame tileid="2390" duration="360" />
  </animation>
 </tile>
 <tile id="1466">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1466" duration="360" />
   <frame tileid="2391" duration="360" />
   <frame tileid="2392" duration="360" />
   <frame tileid="2393" duration="360" />
  </animation>
 </tile>
 <tile id="1467">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1467" duration="360" />
   <frame tileid="2394" duration="360" />
   <frame tileid="2395" duration="360" />
   <frame tileid="2396" duration="360" />
  </animation>
 </tile>
 <tile id="1468">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1468" duration="360" />
   <frame tileid="2397" duration="360" />
   <frame tileid="2398" duration="360" />
   <frame tileid="2399" duration="360" />
  </animation>
 </tile>
 <tile id="1469">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1469" duration="360" />
   <frame tileid="2400" duration="360" />
   <frame tileid="2401" duration="360" />
   <frame tileid="2402" duration="360" />
  </animation>
 </tile>
 <tile id="1470">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1470" duration="360" />
   <frame tileid="2403" duration="360" />
   <frame tileid="2404" duration="360" />
   <frame tileid="2405" duration="360" />
  </animation>
 </tile>
 <tile id="1471">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1471" duration="360" />
   <frame tileid="2406" duration="360" />
   <frame tileid="2407" duration="360" />
   <frame tileid="2408" duration="360" />
  </animation>
 </tile>
 <tile id="1472">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1472" duration="360" />
   <frame tileid="2409" duration="360" />
   <frame tileid="2410" duration="360" />
   <frame tileid="2411" duration="360" />
  </animation>
 </tile>
 <tile id="1473">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1473" duration="360" />
   <frame tileid="2412" duration="360" />
   <frame tileid="2413" duration="360" />
   <frame tileid="2414" duration="360" />
  </animation>
 </tile>
 <tile id="1474">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1474" duration="360" />
   <frame tileid="2415" duration="360" />
   <frame tileid="2416" duration="360" />
   <frame tileid="2417" duration="360" />
  </animation>
 </tile>
 <tile id="1475">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1475" duration="360" />
   <frame tileid="2418" duration="360" />
   <frame tileid="2419" duration="360" />
   <frame tileid="2420" duration="360" />
  </animation>
 </tile>
 <tile id="1476">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1476" duration="360" />
   <frame tileid="2421" duration="360" />
   <frame tileid="2422" duration="360" />
   <frame tileid="2423" duration="360" />
  </animation>
 </tile>
 <tile id="1477">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1477" duration="360" />
   <frame tileid="2424" duration="360" />
   <frame tileid="2425" duration="360" />
   <frame tileid="2426" duration="360" />
  </animation>
 </tile>
 <tile id="1478">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1478" duration="360" />
   <frame tileid="2427" duration="360" />
   <frame tileid="2428" duration="360" />
   <frame tileid="2429" duration="360" />
  </animation>
 </tile>
 <tile id="1479">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="1479" duration="360" />
   <frame tileid="2430" duration="360" />
   <frame tileid="2431" duration="360" />
   <frame tileid="2432" duration="360" />
  </animation>
 </tile>
 <tile id="1480">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1480" duration="360" />
   <frame tileid="2433" duration="360" />
   <frame tileid="2434" duration="360" />
   <frame tileid="2435" duration="360" />
  </animation>
 </tile>
 <tile id="1481">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="1481" duration="360" />
   <frame tileid="2436" duration="360" />
   <frame tileid="2437" duration="360" />
   <frame tileid="2438" duration="360" />
  </animation>
 </tile>
 <tile id="1482">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1482" duration="360" />
   <frame tileid="2439" duration="360" />
   <frame tileid="2440" duration="360" />
   <frame tileid="2441" duration="360" />
  </animation>
 </tile>
 <tile id="1483">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="1483" duration="360" />
   <frame tileid="2442" duration="360" />
   <frame tileid="2443" duration="360" />
   <frame tileid="2444" duration="360" />
  </animation>
 </tile>
 <tile id="1484">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="1484" duration="360" />
   <frame tileid="2445" duration="360" />
   <frame tileid="2446" duration="360" />
   <frame tileid="2447" duration="360" />
  </animation>
 </tile>
 <tile id="1485">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1486">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1487">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1488">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1489">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="16" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1490">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1491">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1492">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1493">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1494">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1495">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1496">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1497">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1498">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1499">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1500">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1501">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1502">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1503">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1504">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1505">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1506">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1507">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1508">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1509">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1510">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1511">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1512">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1513">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="0" y="24" width="8" height="8" />
   <object id="4" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1514">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
   <object id="3" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1515">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1516">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1517">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1518">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1519">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1520">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="24" height="8" />
   <object id="4" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1521">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
   <object id="4" x="0" y="16" width="24" height="8" />
   <object id="5" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1522">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1523">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="8" y="16" width="16" height="8" />
   <object id="4" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1524">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="1525">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
   <object id="4" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1526">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1527">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="8" height="8" />
   <object id="4" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1528">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
   <object id="4" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1529">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="8" width="16" height="8" />
   <object id="4" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1530">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1531">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1532">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1533">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1534">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1535">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1536">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1537">
  <objectgroup draworder="index">
   <object id="1" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1538">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1539">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1541">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1543">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="16" y="16" width="16" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1544">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1545">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1546">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1547">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1549">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1550">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="24" height="8" />
   <object id="4" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1552">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1553">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1554">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1556">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1558">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1559">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1560">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1561">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1562">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1564">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1565">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1566">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1567">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1568">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1569">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1570">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1571">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1572">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1573">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1574">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1575">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1576">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1577">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1579">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1580">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1582">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1583">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1584">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1586">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1588">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="24" y="16" width="8" height="8" />
   <object id="5" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1590">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1591">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1592">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1594">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1595">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1596">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1597">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1598">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="8" y="16" width="24" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1599">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1601">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1603">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1604">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1605">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1606">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1607">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1609">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1610">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1612">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1613">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1614">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="16" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="8" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1616">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="8" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1618">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="8" />
   <object id="4" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1622">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1624">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1625">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1626">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1628">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1629">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1641">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1645">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1652">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1654">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1655">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1656">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1658">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1659">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1667">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1669">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1670">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1671">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1673">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1674">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1682">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1685">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1686">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1697">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1698">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1699">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1700">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1701">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1703">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1704">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1712">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1714">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1715">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1716">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1718">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1720">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1726">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1727">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1730">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1731">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1735">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1742">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1745">
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1746">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1748">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1750">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1755">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1756">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1757">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1759">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1760">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1761">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1763">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1764">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1765">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1770">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1771">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1772">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1774">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1775">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1776">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1778">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1779">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1780">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1785">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1786">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1787">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1789">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1790">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1791">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1793">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1794">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1795">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1800">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1801">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1802">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1804">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1805">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1806">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1808">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1809">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1810">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1815">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1816">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1817">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1819">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1820">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1821">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1823">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1825">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1830">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1831">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1832">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1833">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1834">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1835">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1836">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1838">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1839">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1840">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1845">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1846">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1847">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1849">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1850">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1851">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1853">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1855">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1860">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1861">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1862">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1864">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="1865">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1866">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1868">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1870">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1875">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1876">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1877">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1880">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1881">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1883">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1885">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1890">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1891">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1892">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1893">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1894">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1895">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1896">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1897">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1898">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1899">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1900">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1901">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1902">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1903">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1904">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1905">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1906">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1907">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1908">
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1909">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1910">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1911">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1912">
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1913">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1914">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1915">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1916">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1917">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1918">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1919">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1920">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1921">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1922">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1923">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1924">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1925">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1926">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1927">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1928">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1929">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1930">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1931">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1932">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1933">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1934">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1935">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1936">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1937">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1938">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1939">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1940">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1941">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1942">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1943">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1944">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1945">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1946">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1947">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1948">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1949">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1950">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1951">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1952">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1953">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1954">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1955">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1956">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1957">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1958">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1959">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1960">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1961">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1962">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1963">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1964">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1965">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1966">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1967">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1968">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="1969">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1970">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1971">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1972">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1973">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1974">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="1975">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1976">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1977">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1978">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1979">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1980">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1981">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1982">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1983">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1984">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1985">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1986">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1987">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1988">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1989">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1990">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1991">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1992">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1993">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1994">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1995">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1996">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1997">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1998">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1999">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2000">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="2001">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2002">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="2003">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2004">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2005">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2006">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2007">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2008">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2009">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2010">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2011">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2012">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2013">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="2014">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2015">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2016">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2017">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="2018">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2019">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="2020">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2021">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2022">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2023">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="2024">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="snow" type="corner" tile="2025">
   <wangcolor name="snow" color="#dae2ec" tile="2025" probability="1" />
   <wangtile tileid="2025" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2026" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2027" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2028" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2029" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2030" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2031" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2032" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2033" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave" type="corner" tile="2034">
   <wangcolor name="cave" color="#5a6488" tile="2034" probability="1" />
   <wangtile tileid="2034" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2035" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2036" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2037" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2038" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2039" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2040" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2041" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2042" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="drift" type="corner" tile="14">
   <wangcolor name="drift" color="#fffcee" tile="14" probability="1" />
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="3" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="33" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="40" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="42" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="63" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="66" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="67" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="71" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="79" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="81" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="87" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="90" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="99" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="100" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="116" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="124" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="126" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="hollow" type="corner" tile="149">
   <wangcolor name="hollow" color="#b2bed2" tile="149" probability="1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="139" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="141" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="142" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="143" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="149" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="156" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="158" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="160" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="161" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="162" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="165" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="166" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="167" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="169" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="171" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="172" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="173" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="175" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="176" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="177" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="179" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="183" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="186" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="187" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="191" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="194" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="195" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="199" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="201" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="203" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="207" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="212" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="213" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="214" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="216" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="217" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="218" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="221" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="222" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="226" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="230" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="232" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="233" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="234" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="235" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="237" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="243" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="247" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="256" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="258" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="259" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="261" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="262" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="263" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="265" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="266" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="267" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sedge" type="corner" tile="284">
   <wangcolor name="sedge" color="#cba466" tile="284" probability="1" />
   <wangtile tileid="270" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="275" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="278" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="280" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="286" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="287" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="288" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="289" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="290" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="291" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="293" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="294" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="295" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="296" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="297" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="301" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="302" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="303" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="304" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="307" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="310" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="311" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="312" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="314" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="315" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="316" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="317" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="318" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="319" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="320" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="321" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="322" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="323" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="327" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="331" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="332" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="333" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="334" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="335" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="336" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="337" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="338" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="339" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="340" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="341" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="342" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="343" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="344" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="345" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="346" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="347" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="348" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="349" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="351" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="352" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="353" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="354" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="355" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="356" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="357" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="358" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="359" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="360" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="362" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="367" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="368" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="369" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="370" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="372" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="373" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="375" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="376" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="377" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="378" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="379" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="380" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="381" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="382" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="383" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="384" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="385" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="386" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="387" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="389" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="391" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="392" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="393" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="394" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="396" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="397" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="398" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="399" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="400" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="401" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="402" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="403" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="trail" type="corner" tile="419">
   <wangcolor name="trail" color="#b9a39c" tile="419" probability="1" />
   <wangtile tileid="405" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="406" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="407" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="408" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="409" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="410" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="411" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="412" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="413" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="414" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="415" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="416" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="417" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="418" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="419" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="420" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="422" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="423" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="424" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="425" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="426" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="427" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="428" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="429" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="430" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="431" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="433" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="434" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="435" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="436" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="437" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="438" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="439" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="441" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="442" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="443" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="444" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="445" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="446" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="447" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="448" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="449" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="450" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="451" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="452" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="453" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="454" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="455" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="456" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="457" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="458" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="459" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="460" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="461" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="462" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="463" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="464" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="465" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="466" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="467" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="468" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="469" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="470" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="471" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="472" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="473" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="474" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="475" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="476" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="477" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="478" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="479" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="480" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="481" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="482" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="483" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="484" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="485" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="486" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="487" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="488" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="489" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="490" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="491" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="492" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="493" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="494" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="495" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="496" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="497" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="498" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="499" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="500" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="501" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="502" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="503" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="504" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="505" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="506" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="507" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="509" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="510" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="511" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="512" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="513" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="514" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="515" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="516" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="517" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="518" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="519" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="520" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="521" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="522" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="523" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="524" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="525" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="526" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="527" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="528" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="529" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="530" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="531" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="532" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="533" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="534" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="535" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="536" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="537" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="538" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="539" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="thaw" type="corner" tile="554">
   <wangcolor name="thaw" color="#74a44c" tile="554" probability="1" />
   <wangtile tileid="540" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="541" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="542" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="543" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="544" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="545" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="546" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="547" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="548" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="549" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="550" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="551" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="552" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="553" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="554" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="555" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="556" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="557" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="558" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="559" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="560" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="561" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="562" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="563" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="564" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="565" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="566" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="567" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="568" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="569" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="570" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="571" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="572" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="573" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="574" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="575" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="576" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="577" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="578" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="579" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="580" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="581" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="582" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="583" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="584" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="585" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="586" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="587" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="588" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="589" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="590" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="591" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="592" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="593" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="594" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="595" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="596" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="597" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="598" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="599" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="600" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="601" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="602" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="603" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="604" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="605" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="606" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="607" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="608" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="609" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="610" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="611" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="612" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="613" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="614" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="615" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="616" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="617" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="618" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="619" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="620" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="621" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="622" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="623" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="624" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="625" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="626" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="627" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="628" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="629" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="630" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="632" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="633" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="634" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="635" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="636" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="637" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="638" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="639" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="640" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="641" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="642" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="643" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="644" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="645" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="646" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="647" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="648" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="649" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="650" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="651" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="652" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="653" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="655" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="656" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="657" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="659" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="660" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="661" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="662" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="663" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="664" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="665" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="666" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="667" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="668" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="669" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="670" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="671" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="672" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="673" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="674" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="undergrowth" type="corner" tile="689">
   <wangcolor name="undergrowth" color="#3c7143" tile="689" probability="1" />
   <wangtile tileid="675" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="676" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="677" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="678" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="679" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="680" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="681" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="682" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="683" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="684" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="685" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="686" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="687" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="689" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="690" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="691" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="692" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="693" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="694" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="695" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="696" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="697" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="698" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="699" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="700" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="701" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="702" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="704" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="705" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="706" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="707" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="708" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="709" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="710" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="711" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="712" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="713" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="715" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="716" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="717" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="720" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="721" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="722" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="723" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="724" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="725" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="726" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="727" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="728" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="729" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="730" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="731" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="732" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="733" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="734" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="735" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="736" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="737" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="738" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="739" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="740" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="741" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="742" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="743" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="744" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="745" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="746" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="747" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="748" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="749" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="750" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="751" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="752" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="753" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="754" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="755" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="756" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="757" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="758" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="759" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="760" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="761" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="762" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="764" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="765" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="766" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="767" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="768" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="769" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="770" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="771" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="772" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="773" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="774" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="775" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="776" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="777" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="778" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="779" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="780" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="781" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="782" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="783" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="784" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="785" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="786" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="787" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="788" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="789" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="790" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="791" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="792" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="793" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="794" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="795" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="796" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="797" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="798" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="799" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="800" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="801" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="802" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="803" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="804" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="805" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="806" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="807" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="808" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="809" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="824">
   <wangcolor name="path" color="#cba466" tile="824" probability="1" />
   <wangtile tileid="810" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="811" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="812" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="813" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="814" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="815" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="816" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="817" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="818" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="819" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="820" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="821" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="822" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="823" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="824" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="825" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="826" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="827" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="828" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="829" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="830" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="831" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="832" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="833" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="834" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="835" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="836" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="837" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="838" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="839" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="840" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="841" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="842" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="843" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="844" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="845" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="846" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="847" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="848" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="849" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="850" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="851" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="852" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="853" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="854" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="855" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="856" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="857" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="858" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="859" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="860" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="861" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="862" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="863" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="864" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="865" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="866" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="867" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="868" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="869" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="870" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="871" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="872" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="873" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="874" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="875" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="876" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="877" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="878" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="879" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="880" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="881" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="882" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="883" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="884" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="885" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="886" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="887" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="888" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="889" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="890" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="891" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="892" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="893" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="894" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="895" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="896" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="897" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="898" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="899" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="900" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="901" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="902" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="903" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="904" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="905" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="906" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="907" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="908" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="909" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="910" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="911" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="912" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="913" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="914" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="915" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="916" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="917" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="918" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="919" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="920" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="921" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="922" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="923" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="924" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="925" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="926" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="927" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="928" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="929" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="930" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="931" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="932" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="933" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="934" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="935" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="936" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="937" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="938" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="939" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="940" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="941" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="942" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="943" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="944" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="glow" type="corner" tile="959">
   <wangcolor name="glow" color="#8692b0" tile="959" probability="1" />
   <wangtile tileid="945" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="946" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="947" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="948" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="949" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="950" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="951" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="952" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="953" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="954" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="955" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="956" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="957" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="958" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="959" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="960" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="961" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="962" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="963" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="964" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="965" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="966" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="967" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="968" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="969" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="970" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="971" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="972" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="973" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="974" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="975" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="976" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="977" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="978" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="979" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="980" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="981" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="982" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="983" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="984" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="985" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="986" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="987" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="988" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="989" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="990" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="991" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="992" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="993" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="994" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="995" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="996" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="997" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="998" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="999" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1000" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1001" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1002" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1003" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1004" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1005" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1006" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1007" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1008" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1009" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1010" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1011" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1012" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1013" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1014" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1015" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1016" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1017" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1018" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1019" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1020" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1021" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1022" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1023" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1024" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1025" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1026" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1027" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1028" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1029" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1030" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1031" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1032" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1033" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1034" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1035" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1036" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1037" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1038" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1039" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1040" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1041" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1042" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1043" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1044" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1045" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1046" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1047" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1048" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1049" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1050" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1051" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1052" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1053" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1054" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1055" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1056" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1057" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1058" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1059" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1060" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1061" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1062" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1063" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1064" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1065" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1066" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1067" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1068" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1069" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1070" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1071" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1072" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1073" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1074" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1075" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1076" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1077" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1078" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1079" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="rime" type="corner" tile="1094">
   <wangcolor name="rime" color="#b2bed2" tile="1094" probability="1" />
   <wangtile tileid="1080" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1081" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1082" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1083" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1084" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1085" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1086" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1087" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1088" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1089" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1090" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1091" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1092" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1093" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1094" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1095" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1096" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1097" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1098" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1099" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1100" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1101" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1102" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1103" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1104" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1105" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1106" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1107" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1108" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1110" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1111" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1112" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1113" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1114" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1115" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1116" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1117" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1118" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1119" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1120" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1121" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1122" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1123" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1124" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1125" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1126" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1127" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1128" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1129" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1130" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1131" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1132" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1133" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1134" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1135" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1136" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1137" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1138" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1139" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1140" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1141" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1142" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1143" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1144" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1145" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1146" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1147" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1148" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1149" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1150" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1151" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1152" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1153" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1154" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1155" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1156" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1157" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1158" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1159" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1160" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1161" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1162" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1163" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1164" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1165" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1166" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1167" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1168" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1170" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1171" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1172" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1173" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1174" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1175" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1176" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1177" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1178" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1179" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1180" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1181" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1182" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1183" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1184" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1185" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1186" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1187" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1188" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1189" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1190" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1191" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1192" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1193" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1194" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1195" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1196" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1197" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1198" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1199" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1200" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1201" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1202" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1203" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1204" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1205" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1206" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1207" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1208" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1209" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1210" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1211" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1212" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1213" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1214" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice" type="corner" tile="1229">
   <wangcolor name="ice" color="#7cb0e8" tile="1229" probability="1" />
   <wangtile tileid="1215" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1216" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1217" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1218" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1219" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1220" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1221" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1222" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1223" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1224" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1225" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1226" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1227" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1228" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1229" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1230" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1231" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1232" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1233" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1234" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1235" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1236" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1237" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1238" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1239" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1240" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1241" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1242" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1243" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1244" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1245" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1246" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1247" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1248" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1249" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1250" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1251" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1252" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1253" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1254" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1255" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1256" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1257" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1258" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1259" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1260" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1261" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1262" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1263" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1264" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1265" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1266" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1267" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1268" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1269" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1270" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1271" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1272" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1273" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1274" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1275" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1276" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1277" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1278" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1279" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1280" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1281" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1282" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1283" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1284" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1285" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1286" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1287" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1288" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1289" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1290" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1291" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1292" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1293" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1294" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1295" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1296" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1297" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1298" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1299" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1300" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1301" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1302" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1303" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1305" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1306" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1307" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1308" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1309" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1310" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1311" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1312" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1313" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1314" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1315" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1316" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1317" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1318" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1319" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1320" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1321" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1322" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1323" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1324" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1325" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1326" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1327" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1328" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1329" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1330" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1331" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1332" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1333" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1334" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1335" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1336" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1337" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1338" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1339" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1340" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1341" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1342" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1343" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1344" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1345" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1346" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1347" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1348" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1349" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="water" type="corner" tile="1364">
   <wangcolor name="water" color="#1b4f7e" tile="1364" probability="1" />
   <wangtile tileid="1350" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1351" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1352" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1353" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1354" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1355" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1356" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1357" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1358" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1359" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1360" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1361" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1362" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1363" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1364" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1365" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1366" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1367" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1368" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1369" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1370" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1371" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1372" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1373" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1374" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1375" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1376" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1377" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1378" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1379" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1380" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1381" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1382" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1383" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1384" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1385" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1386" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1387" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1388" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1389" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1390" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1391" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1392" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1393" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1394" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1395" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1396" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1397" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1398" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1399" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1400" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1401" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1402" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1403" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1404" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1405" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1406" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1407" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1408" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1409" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1410" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1411" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1412" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1413" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1414" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1415" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1416" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1417" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1418" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1419" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1420" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1421" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1422" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1423" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1424" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1425" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1426" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1427" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1428" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1429" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1430" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1431" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1432" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1433" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1434" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1435" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1436" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1437" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1438" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1440" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1441" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1442" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1443" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1444" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1445" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1446" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1447" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1448" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1449" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1450" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1451" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1452" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1453" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1454" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1455" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1456" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1457" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1458" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1459" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1460" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1461" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1462" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1463" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1464" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1465" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1466" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1467" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1468" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1469" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1470" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1471" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1472" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1473" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1474" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1475" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1476" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1477" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1478" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1479" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1480" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1481" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1482" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1483" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1484" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="thicket" type="corner" tile="1499">
   <wangcolor name="thicket" color="#153848" tile="1499" probability="1" />
   <wangtile tileid="1485" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1486" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1487" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1488" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1489" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1490" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1491" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1492" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1493" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1494" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1495" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1496" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1497" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1498" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1499" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1500" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1501" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1502" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1503" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1504" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1505" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1506" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1507" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1508" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1509" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1510" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1511" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1512" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1513" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1514" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1515" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1516" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1517" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1518" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1519" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1520" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1521" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1522" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1523" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1524" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1525" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1526" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1527" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1528" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1529" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1530" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1531" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1532" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1533" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1534" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1535" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1536" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1537" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1538" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1539" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1540" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1541" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1542" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1543" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1544" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1545" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1546" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1547" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1548" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1549" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1550" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1551" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1552" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1553" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1554" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1555" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1556" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1557" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1558" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1559" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1560" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1561" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1562" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1563" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1564" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1565" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1566" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1567" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1568" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1569" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1570" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1571" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1572" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1573" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1574" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1575" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1576" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1577" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1578" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1579" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1580" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1581" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1582" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1583" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1584" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1585" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1586" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1587" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1588" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1589" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1590" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1591" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1592" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1593" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1594" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1595" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1596" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1597" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1598" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1599" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1600" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1601" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1602" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1603" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1604" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1605" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1606" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1607" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1608" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1609" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1610" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1611" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1612" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1613" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1614" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1615" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1616" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1617" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1618" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1619" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice wall" type="corner" tile="1904">
   <wangcolor name="ice wall" color="#141736" tile="1904" probability="1" />
   <wangtile tileid="1890" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1891" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1892" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1893" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1894" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1895" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1896" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1897" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1898" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1899" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1900" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1901" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1902" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1903" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1904" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1905" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1906" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1907" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1908" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1909" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1910" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1911" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1912" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1913" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1914" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1915" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1916" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1917" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1918" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1919" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1920" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1921" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1922" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1923" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1924" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1925" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1926" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1927" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1928" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1929" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1930" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1931" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1932" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1933" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1934" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1935" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1936" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1937" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1938" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1939" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1940" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1941" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1942" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1943" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1944" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1945" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1946" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1947" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1948" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1949" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1950" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1951" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1952" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1953" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1954" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1955" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1956" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1957" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1958" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1959" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1960" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1961" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1962" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1963" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1964" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1965" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1966" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1967" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1968" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1969" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1970" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1971" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1972" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1973" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1974" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1975" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1976" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1977" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1978" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1979" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1980" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1981" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1982" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1983" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1984" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1985" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1986" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1987" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1988" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1989" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1990" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1991" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1992" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1993" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1994" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1995" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1996" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1997" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1998" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1999" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2000" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2001" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2002" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2003" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2004" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2005" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2006" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2007" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2008" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2009" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2010" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="2011" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2012" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="2013" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="2014" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="2015" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="2016" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="2017" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="2018" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="2019" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="2020" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="2021" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="2022" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="2023" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="2024" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice wall face" type="corner" tile="1769">
   <wangcolor name="ice wall face" color="#000000" tile="1769" probability="1" />
   <wangtile tileid="1755" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1756" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1757" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1758" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1759" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1760" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1761" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1762" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1763" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1764" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1765" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1766" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1767" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1768" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1769" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1770" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1771" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1772" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1773" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1774" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1775" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1776" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1777" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1778" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1779" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1780" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1781" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1782" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1783" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1784" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1785" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1786" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1787" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1788" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1789" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1790" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1791" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1792" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1793" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1794" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1795" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1796" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1797" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1798" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1799" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1800" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1801" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1802" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1803" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1804" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1805" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1806" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1807" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1808" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1809" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1810" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1811" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1812" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1813" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1814" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1815" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1816" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1817" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1818" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1819" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1820" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1821" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1822" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1823" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1824" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1825" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1826" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1827" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1828" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1829" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1830" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1831" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1832" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1833" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1834" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1835" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1836" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1837" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1838" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1839" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1840" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1841" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1842" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1843" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1844" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1845" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1846" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1847" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1848" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1849" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1850" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1851" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1852" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1853" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1854" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1855" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1856" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1857" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1858" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1859" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1860" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1861" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1862" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1863" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1864" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1865" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1866" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1867" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1868" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1869" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1870" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1871" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1872" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1873" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1874" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1875" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1876" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1877" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1878" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1879" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1880" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1881" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1882" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1883" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1884" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1885" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1886" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1887" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1888" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1889" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ice wall foot" type="corner" tile="1634">
   <wangcolor name="ice wall foot" color="#000000" tile="1634" probability="1" />
   <wangtile tileid="1620" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1621" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1622" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1623" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1624" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1625" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1626" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1627" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1628" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1629" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1630" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1631" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1632" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1633" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1634" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1635" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1636" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1637" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1638" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1639" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1640" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1641" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1642" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1643" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1644" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1645" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1646" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1647" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1648" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1649" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1650" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1651" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1652" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1653" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1654" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1655" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1656" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1657" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1658" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1659" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1660" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1661" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1662" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1663" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1664" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1665" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1666" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1667" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1668" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1669" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1670" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1671" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1672" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1673" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1674" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1675" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1676" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1677" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1678" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1679" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1680" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1681" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1682" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1683" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1684" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1685" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1686" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1687" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1688" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1689" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1690" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1691" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1692" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1693" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1694" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1695" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1696" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1697" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1698" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1699" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1700" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1701" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1702" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1703" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1704" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1705" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1706" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1707" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1708" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1709" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1710" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1711" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1712" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1713" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1714" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1715" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1716" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1717" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1718" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1719" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1720" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1721" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1722" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1723" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1724" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1725" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1726" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1727" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1728" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1729" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1730" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1731" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1732" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1733" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1734" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1735" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1736" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1737" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1738" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1739" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1740" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1741" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1742" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1743" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1744" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1745" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1746" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1747" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1748" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1749" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1750" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1751" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1752" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1753" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1754" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
