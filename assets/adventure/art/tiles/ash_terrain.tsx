<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ash_terrain" tilewidth="32" tileheight="32" tilecount="1890" columns="30">
 <image source="ash_terrain.png" width="960" height="2016" />
 <tile id="540">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="540" duration="360" />
   <frame tileid="1224" duration="360" />
   <frame tileid="1225" duration="360" />
   <frame tileid="1226" duration="360" />
  </animation>
 </tile>
 <tile id="541">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="24" y="8" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="541" duration="360" />
   <frame tileid="1227" duration="360" />
   <frame tileid="1228" duration="360" />
   <frame tileid="1229" duration="360" />
  </animation>
 </tile>
 <tile id="542">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="542" duration="360" />
   <frame tileid="1230" duration="360" />
   <frame tileid="1231" duration="360" />
   <frame tileid="1232" duration="360" />
  </animation>
 </tile>
 <tile id="543">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="543" duration="360" />
   <frame tileid="1233" duration="360" />
   <frame tileid="1234" duration="360" />
   <frame tileid="1235" duration="360" />
  </animation>
 </tile>
 <tile id="544">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="544" duration="360" />
   <frame tileid="1236" duration="360" />
   <frame tileid="1237" duration="360" />
   <frame tileid="1238" duration="360" />
  </animation>
 </tile>
 <tile id="545">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="545" duration="360" />
   <frame tileid="1239" duration="360" />
   <frame tileid="1240" duration="360" />
   <frame tileid="1241" duration="360" />
  </animation>
 </tile>
 <tile id="546">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="546" duration="360" />
   <frame tileid="1242" duration="360" />
   <frame tileid="1243" duration="360" />
   <frame tileid="1244" duration="360" />
  </animation>
 </tile>
 <tile id="547">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="547" duration="360" />
   <frame tileid="1245" duration="360" />
   <frame tileid="1246" duration="360" />
   <frame tileid="1247" duration="360" />
  </animation>
 </tile>
 <tile id="548">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="548" duration="360" />
   <frame tileid="1248" duration="360" />
   <frame tileid="1249" duration="360" />
   <frame tileid="1250" duration="360" />
  </animation>
 </tile>
 <tile id="549">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="549" duration="360" />
   <frame tileid="1251" duration="360" />
   <frame tileid="1252" duration="360" />
   <frame tileid="1253" duration="360" />
  </animation>
 </tile>
 <tile id="550">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="550" duration="360" />
   <frame tileid="1254" duration="360" />
   <frame tileid="1255" duration="360" />
   <frame tileid="1256" duration="360" />
  </animation>
 </tile>
 <tile id="551">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="551" duration="360" />
   <frame tileid="1257" duration="360" />
   <frame tileid="1258" duration="360" />
   <frame tileid="1259" duration="360" />
  </animation>
 </tile>
 <tile id="552">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="552" duration="360" />
   <frame tileid="1260" duration="360" />
   <frame tileid="1261" duration="360" />
   <frame tileid="1262" duration="360" />
  </animation>
 </tile>
 <tile id="553">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="553" duration="360" />
   <frame tileid="1263" duration="360" />
   <frame tileid="1264" duration="360" />
   <frame tileid="1265" duration="360" />
  </animation>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="554" duration="360" />
   <frame tileid="1266" duration="360" />
   <frame tileid="1267" duration="360" />
   <frame tileid="1268" duration="360" />
  </animation>
 </tile>
 <tile id="555">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="555" duration="360" />
   <frame tileid="1269" duration="360" />
   <frame tileid="1270" duration="360" />
   <frame tileid="1271" duration="360" />
  </animation>
 </tile>
 <tile id="556">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="556" duration="360" />
   <frame tileid="1272" duration="360" />
   <frame tileid="1273" duration="360" />
   <frame tileid="1274" duration="360" />
  </animation>
 </tile>
 <tile id="557">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="557" duration="360" />
   <frame tileid="1275" duration="360" />
   <frame tileid="1276" duration="360" />
   <frame tileid="1277" duration="360" />
  </animation>
 </tile>
 <tile id="558">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="558" duration="360" />
   <frame tileid="1278" duration="360" />
   <frame tileid="1279" duration="360" />
   <frame tileid="1280" duration="360" />
  </animation>
 </tile>
 <tile id="559">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="559" duration="360" />
   <frame tileid="1281" duration="360" />
   <frame tileid="1282" duration="360" />
   <frame tileid="1283" duration="360" />
  </animation>
 </tile>
 <tile id="560">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="560" duration="360" />
   <frame tileid="1284" duration="360" />
   <frame tileid="1285" duration="360" />
   <frame tileid="1286" duration="360" />
  </animation>
 </tile>
 <tile id="561">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="561" duration="360" />
   <frame tileid="1287" duration="360" />
   <frame tileid="1288" duration="360" />
   <frame tileid="1289" duration="360" />
  </animation>
 </tile>
 <tile id="562">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="562" duration="360" />
   <frame tileid="1290" duration="360" />
   <frame tileid="1291" duration="360" />
   <frame tileid="1292" duration="360" />
  </animation>
 </tile>
 <tile id="563">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="563" duration="360" />
   <frame tileid="1293" duration="360" />
   <frame tileid="1294" duration="360" />
   <frame tileid="1295" duration="360" />
  </animation>
 </tile>
 <tile id="564">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="564" duration="360" />
   <frame tileid="1296" duration="360" />
   <frame tileid="1297" duration="360" />
   <frame tileid="1298" duration="360" />
  </animation>
 </tile>
 <tile id="565">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="565" duration="360" />
   <frame tileid="1299" duration="360" />
   <frame tileid="1300" duration="360" />
   <frame tileid="1301" duration="360" />
  </animation>
 </tile>
 <tile id="566">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="566" duration="360" />
   <frame tileid="1302" duration="360" />
   <frame tileid="1303" duration="360" />
   <frame tileid="1304" duration="360" />
  </animation>
 </tile>
 <tile id="567">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="567" duration="360" />
   <frame tileid="1305" duration="360" />
   <frame tileid="1306" duration="360" />
   <frame tileid="1307" duration="360" />
  </animation>
 </tile>
 <tile id="568">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="568" duration="360" />
   <frame tileid="1308" duration="360" />
   <frame tileid="1309" duration="360" />
   <frame tileid="1310" duration="360" />
  </animation>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="569" duration="360" />
   <frame tileid="1311" duration="360" />
   <frame tileid="1312" duration="360" />
   <frame tileid="1313" duration="360" />
  </animation>
 </tile>
 <tile id="570">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="570" duration="360" />
   <frame tileid="1314" duration="360" />
   <frame tileid="1315" duration="360" />
   <frame tileid="1316" duration="360" />
  </animation>
 </tile>
 <tile id="571">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="24" y="8" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="571" duration="360" />
   <frame tileid="1317" duration="360" />
   <frame tileid="1318" duration="360" />
   <frame tileid="1319" duration="360" />
  </animation>
 </tile>
 <tile id="572">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="572" duration="360" />
   <frame tileid="1320" duration="360" />
   <frame tileid="1321" duration="360" />
   <frame tileid="1322" duration="360" />
  </animation>
 </tile>
 <tile id="573">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="573" duration="360" />
   <frame tileid="1323" duration="360" />
   <frame tileid="1324" duration="360" />
   <frame tileid="1325" duration="360" />
  </animation>
 </tile>
 <tile id="574">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="574" duration="360" />
   <frame tileid="1326" duration="360" />
   <frame tileid="1327" duration="360" />
   <frame tileid="1328" duration="360" />
  </animation>
 </tile>
 <tile id="575">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="575" duration="360" />
   <frame tileid="1329" duration="360" />
   <frame tileid="1330" duration="360" />
   <frame tileid="1331" duration="360" />
  </animation>
 </tile>
 <tile id="576">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="576" duration="360" />
   <frame tileid="1332" duration="360" />
   <frame tileid="1333" duration="360" />
   <frame tileid="1334" duration="360" />
  </animation>
 </tile>
 <tile id="577">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="577" duration="360" />
   <frame tileid="1335" duration="360" />
   <frame tileid="1336" duration="360" />
   <frame tileid="1337" duration="360" />
  </animation>
 </tile>
 <tile id="578">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="578" duration="360" />
   <frame tileid="1338" duration="360" />
   <frame tileid="1339" duration="360" />
   <frame tileid="1340" duration="360" />
  </animation>
 </tile>
 <tile id="579">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="24" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="579" duration="360" />
   <frame tileid="1341" duration="360" />
   <frame tileid="1342" duration="360" />
   <frame tileid="1343" duration="360" />
  </animation>
 </tile>
 <tile id="580">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="580" duration="360" />
   <frame tileid="1344" duration="360" />
   <frame tileid="1345" duration="360" />
   <frame tileid="1346" duration="360" />
  </animation>
 </tile>
 <tile id="581">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="581" duration="360" />
   <frame tileid="1347" duration="360" />
   <frame tileid="1348" duration="360" />
   <frame tileid="1349" duration="360" />
  </animation>
 </tile>
 <tile id="582">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="582" duration="360" />
   <frame tileid="1350" duration="360" />
   <frame tileid="1351" duration="360" />
   <frame tileid="1352" duration="360" />
  </animation>
 </tile>
 <tile id="583">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="583" duration="360" />
   <frame tileid="1353" duration="360" />
   <frame tileid="1354" duration="360" />
   <frame tileid="1355" duration="360" />
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="584" duration="360" />
   <frame tileid="1356" duration="360" />
   <frame tileid="1357" duration="360" />
   <frame tileid="1358" duration="360" />
  </animation>
 </tile>
 <tile id="585">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="585" duration="360" />
   <frame tileid="1359" duration="360" />
   <frame tileid="1360" duration="360" />
   <frame tileid="1361" duration="360" />
  </animation>
 </tile>
 <tile id="586">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="586" duration="360" />
   <frame tileid="1362" duration="360" />
   <frame tileid="1363" duration="360" />
   <frame tileid="1364" duration="360" />
  </animation>
 </tile>
 <tile id="587">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="587" duration="360" />
   <frame tileid="1365" duration="360" />
   <frame tileid="1366" duration="360" />
   <frame tileid="1367" duration="360" />
  </animation>
 </tile>
 <tile id="588">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="588" duration="360" />
   <frame tileid="1368" duration="360" />
   <frame tileid="1369" duration="360" />
   <frame tileid="1370" duration="360" />
  </animation>
 </tile>
 <tile id="589">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="589" duration="360" />
   <frame tileid="1371" duration="360" />
   <frame tileid="1372" duration="360" />
   <frame tileid="1373" duration="360" />
  </animation>
 </tile>
 <tile id="590">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="590" duration="360" />
   <frame tileid="1374" duration="360" />
   <frame tileid="1375" duration="360" />
   <frame tileid="1376" duration="360" />
  </animation>
 </tile>
 <tile id="591">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="591" duration="360" />
   <frame tileid="1377" duration="360" />
   <frame tileid="1378" duration="360" />
   <frame tileid="1379" duration="360" />
  </animation>
 </tile>
 <tile id="592">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="592" duration="360" />
   <frame tileid="1380" duration="360" />
   <frame tileid="1381" duration="360" />
   <frame tileid="1382" duration="360" />
  </animation>
 </tile>
 <tile id="593">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="593" duration="360" />
   <frame tileid="1383" duration="360" />
   <frame tileid="1384" duration="360" />
   <frame tileid="1385" duration="360" />
  </animation>
 </tile>
 <tile id="594">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="594" duration="360" />
   <frame tileid="1386" duration="360" />
   <frame tileid="1387" duration="360" />
   <frame tileid="1388" duration="360" />
  </animation>
 </tile>
 <tile id="595">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="595" duration="360" />
   <frame tileid="1389" duration="360" />
   <frame tileid="1390" duration="360" />
   <frame tileid="1391" duration="360" />
  </animation>
 </tile>
 <tile id="596">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="596" duration="360" />
   <frame tileid="1392" duration="360" />
   <frame tileid="1393" duration="360" />
   <frame tileid="1394" duration="360" />
  </animation>
 </tile>
 <tile id="597">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="597" duration="360" />
   <frame tileid="1395" duration="360" />
   <frame tileid="1396" duration="360" />
   <frame tileid="1397" duration="360" />
  </animation>
 </tile>
 <tile id="598">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="598" duration="360" />
   <frame tileid="1398" duration="360" />
   <frame tileid="1399" duration="360" />
   <frame tileid="1400" duration="360" />
  </animation>
 </tile>
 <tile id="599">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="599" duration="360" />
   <frame tileid="1401" duration="360" />
   <frame tileid="1402" duration="360" />
   <frame tileid="1403" duration="360" />
  </animation>
 </tile>
 <tile id="600">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="600" duration="360" />
   <frame tileid="1404" duration="360" />
   <frame tileid="1405" duration="360" />
   <frame tileid="1406" duration="360" />
  </animation>
 </tile>
 <tile id="601">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="601" duration="360" />
   <frame tileid="1407" duration="360" />
   <frame tileid="1408" duration="360" />
   <frame tileid="1409" duration="360" />
  </animation>
 </tile>
 <tile id="602">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="602" duration="360" />
   <frame tileid="1410" duration="360" />
   <frame tileid="1411" duration="360" />
   <frame tileid="1412" duration="360" />
  </animation>
 </tile>
 <tile id="603">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="603" duration="360" />
   <frame tileid="1413" duration="360" />
   <frame tileid="1414" duration="360" />
   <frame tileid="1415" duration="360" />
  </animation>
 </tile>
 <tile id="604">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="604" duration="360" />
   <frame tileid="1416" duration="360" />
   <frame tileid="1417" duration="360" />
   <frame tileid="1418" duration="360" />
  </animation>
 </tile>
 <tile id="605">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="605" duration="360" />
   <frame tileid="1419" duration="360" />
   <frame tileid="1420" duration="360" />
   <frame tileid="1421" duration="360" />
  </animation>
 </tile>
 <tile id="606">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="606" duration="360" />
   <frame tileid="1422" duration="360" />
   <frame tileid="1423" duration="360" />
   <frame tileid="1424" duration="360" />
  </animation>
 </tile>
 <tile id="607">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="607" duration="360" />
   <frame tileid="1425" duration="360" />
   <frame tileid="1426" duration="360" />
   <frame tileid="1427" duration="360" />
  </animation>
 </tile>
 <tile id="608">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="608" duration="360" />
   <frame tileid="1428" duration="360" />
   <frame tileid="1429" duration="360" />
   <frame tileid="1430" duration="360" />
  </animation>
 </tile>
 <tile id="609">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="609" duration="360" />
   <frame tileid="1431" duration="360" />
   <frame tileid="1432" duration="360" />
   <frame tileid="1433" duration="360" />
  </animation>
 </tile>
 <tile id="610">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="610" duration="360" />
   <frame tileid="1434" duration="360" />
   <frame tileid="1435" duration="360" />
   <frame tileid="1436" duration="360" />
  </animation>
 </tile>
 <tile id="611">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="611" duration="360" />
   <frame tileid="1437" duration="360" />
   <frame tileid="1438" duration="360" />
   <frame tileid="1439" duration="360" />
  </animation>
 </tile>
 <tile id="612">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="612" duration="360" />
   <frame tileid="1440" duration="360" />
   <frame tileid="1441" duration="360" />
   <frame tileid="1442" duration="360" />
  </animation>
 </tile>
 <tile id="613">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="613" duration="360" />
   <frame tileid="1443" duration="360" />
   <frame tileid="1444" duration="360" />
   <frame tileid="1445" duration="360" />
  </animation>
 </tile>
 <tile id="614">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="614" duration="360" />
   <frame tileid="1446" duration="360" />
   <frame tileid="1447" duration="360" />
   <frame tileid="1448" duration="360" />
  </animation>
 </tile>
 <tile id="615">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="615" duration="360" />
   <frame tileid="1449" duration="360" />
   <frame tileid="1450" duration="360" />
   <frame tileid="1451" duration="360" />
  </animation>
 </tile>
 <tile id="616">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="616" duration="360" />
   <frame tileid="1452" duration="360" />
   <frame tileid="1453" duration="360" />
   <frame tileid="1454" duration="360" />
  </animation>
 </tile>
 <tile id="617">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="617" duration="360" />
   <frame tileid="1455" duration="360" />
   <frame tileid="1456" duration="360" />
   <frame tileid="1457" duration="360" />
  </animation>
 </tile>
 <tile id="618">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="618" duration="360" />
   <frame tileid="1458" duration="360" />
   <frame tileid="1459" duration="360" />
   <frame tileid="1460" duration="360" />
  </animation>
 </tile>
 <tile id="619">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="619" duration="360" />
   <frame tileid="1461" duration="360" />
   <frame tileid="1462" duration="360" />
   <frame tileid="1463" duration="360" />
  </animation>
 </tile>
 <tile id="620">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="620" duration="360" />
   <frame tileid="1464" duration="360" />
   <frame tileid="1465" duration="360" />
   <frame tileid="1466" duration="360" />
  </animation>
 </tile>
 <tile id="621">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="621" duration="360" />
   <frame tileid="1467" duration="360" />
   <frame tileid="1468" duration="360" />
   <frame tileid="1469" duration="360" />
  </animation>
 </tile>
 <tile id="622">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="622" duration="360" />
   <frame tileid="1470" duration="360" />
   <frame tileid="1471" duration="360" />
   <frame tileid="1472" duration="360" />
  </animation>
 </tile>
 <tile id="623">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="623" duration="360" />
   <frame tileid="1473" duration="360" />
   <frame tileid="1474" duration="360" />
   <frame tileid="1475" duration="360" />
  </animation>
 </tile>
 <tile id="624">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="624" duration="360" />
   <frame tileid="1476" duration="360" />
   <frame tileid="1477" duration="360" />
   <frame tileid="1478" duration="360" />
  </animation>
 </tile>
 <tile id="625">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="625" duration="360" />
   <frame tileid="1479" duration="360" />
   <frame tileid="1480" duration="360" />
   <frame tileid="1481" duration="360" />
  </animation>
 </tile>
 <tile id="626">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="626" duration="360" />
   <frame tileid="1482" duration="360" />
   <frame tileid="1483" duration="360" />
   <frame tileid="1484" duration="360" />
  </animation>
 </tile>
 <tile id="627">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="627" duration="360" />
   <frame tileid="1485" duration="360" />
   <frame tileid="1486" duration="360" />
   <frame tileid="1487" duration="360" />
  </animation>
 </tile>
 <tile id="628">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="628" duration="360" />
   <frame tileid="1488" duration="360" />
   <frame tileid="1489" duration="360" />
   <frame tileid="1490" duration="360" />
  </animation>
 </tile>
 <tile id="629">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="629" duration="360" />
   <frame tileid="1491" duration="360" />
   <frame tileid="1492" duration="360" />
   <frame tileid="1493" duration="360" />
  </animation>
 </tile>
 <tile id="630">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="630" duration="360" />
   <frame tileid="1494" duration="360" />
   <frame tileid="1495" duration="360" />
   <frame tileid="1496" duration="360" />
  </animation>
 </tile>
 <tile id="631">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="631" duration="360" />
   <frame tileid="1497" duration="360" />
   <frame tileid="1498" duration="360" />
   <frame tileid="1499" duration="360" />
  </animation>
 </tile>
 <tile id="632">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="632" duration="360" />
   <frame tileid="1500" duration="360" />
   <frame tileid="1501" duration="360" />
   <frame tileid="1502" duration="360" />
  </animation>
 </tile>
 <tile id="633">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="633" duration="360" />
   <frame tileid="1503" duration="360" />
   <frame tileid="1504" duration="360" />
   <frame tileid="1505" duration="360" />
  </animation>
 </tile>
 <tile id="634">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="634" duration="360" />
   <frame tileid="1506" duration="360" />
   <frame tileid="1507" duration="360" />
   <frame tileid="1508" duration="360" />
  </animation>
 </tile>
 <tile id="635">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="635" duration="360" />
   <frame tileid="1509" duration="360" />
   <frame tileid="1510" duration="360" />
   <frame tileid="1511" duration="360" />
  </animation>
 </tile>
 <tile id="636">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="636" duration="360" />
   <frame tileid="1512" duration="360" />
   <frame tileid="1513" duration="360" />
   <frame tileid="1514" duration="360" />
  </animation>
 </tile>
 <tile id="637">
  <objectgroup draworder="index">
   <object id="1" x="16" y="8" width="16" height="16" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="637" duration="360" />
   <frame tileid="1515" duration="360" />
   <frame tileid="1516" duration="360" />
   <frame tileid="1517" duration="360" />
  </animation>
 </tile>
 <tile id="638">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="638" duration="360" />
   <frame tileid="1518" duration="360" />
   <frame tileid="1519" duration="360" />
   <frame tileid="1520" duration="360" />
  </animation>
 </tile>
 <tile id="639">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="639" duration="360" />
   <frame tileid="1521" duration="360" />
   <frame tileid="1522" duration="360" />
   <frame tileid="1523" duration="360" />
  </animation>
 </tile>
 <tile id="640">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="640" duration="360" />
   <frame tileid="1524" duration="360" />
   <frame tileid="1525" duration="360" />
   <frame tileid="1526" duration="360" />
  </animation>
 </tile>
 <tile id="641">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="641" duration="360" />
   <frame tileid="1527" duration="360" />
   <frame tileid="1528" duration="360" />
   <frame tileid="1529" duration="360" />
  </animation>
 </tile>
 <tile id="642">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="642" duration="360" />
   <frame tileid="1530" duration="360" />
   <frame tileid="1531" duration="360" />
   <frame tileid="1532" duration="360" />
  </animation>
 </tile>
 <tile id="643">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="643" duration="360" />
   <frame tileid="1533" duration="360" />
   <frame tileid="1534" duration="360" />
   <frame tileid="1535" duration="360" />
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="644" duration="360" />
   <frame tileid="1536" duration="360" />
   <frame tileid="1537" duration="360" />
   <frame tileid="1538" duration="360" />
  </animation>
 </tile>
 <tile id="645">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="645" duration="360" />
   <frame tileid="1539" duration="360" />
   <frame tileid="1540" duration="360" />
   <frame tileid="1541" duration="360" />
  </animation>
 </tile>
 <tile id="646">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="646" duration="360" />
   <frame tileid="1542" duration="360" />
   <frame tileid="1543" duration="360" />
   <frame tileid="1544" duration="360" />
  </animation>
 </tile>
 <tile id="647">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="647" duration="360" />
   <frame tileid="1545" duration="360" />
   <frame tileid="1546" duration="360" />
   <frame tileid="1547" duration="360" />
  </animation>
 </tile>
 <tile id="648">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="648" duration="360" />
   <frame tileid="1548" duration="360" />
   <frame tileid="1549" duration="360" />
   <frame tileid="1550" duration="360" />
  </animation>
 </tile>
 <tile id="649">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="649" duration="360" />
   <frame tileid="1551" duration="360" />
   <frame tileid="1552" duration="360" />
   <frame tileid="1553" duration="360" />
  </animation>
 </tile>
 <tile id="650">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="650" duration="360" />
   <frame tileid="1554" duration="360" />
   <frame tileid="1555" duration="360" />
   <frame tileid="1556" duration="360" />
  </animation>
 </tile>
 <tile id="651">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="651" duration="360" />
   <frame tileid="1557" duration="360" />
   <frame tileid="1558" duration="360" />
   <frame tileid="1559" duration="360" />
  </animation>
 </tile>
 <tile id="652">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="652" duration="360" />
   <frame tileid="1560" duration="360" />
   <frame tileid="1561" duration="360" />
   <frame tileid="1562" duration="360" />
  </animation>
 </tile>
 <tile id="653">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="653" duration="360" />
   <frame tileid="1563" duration="360" />
   <frame tileid="1564" duration="360" />
   <frame tileid="1565" duration="360" />
  </animation>
 </tile>
 <tile id="654">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
  <animation>
   <frame tileid="654" duration="360" />
   <frame tileid="1566" duration="360" />
   <frame tileid="1567" duration="360" />
   <frame tileid="1568" duration="360" />
  </animation>
 </tile>
 <tile id="655">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="655" duration="360" />
   <frame tileid="1569" duration="360" />
   <frame tileid="1570" duration="360" />
   <frame tileid="1571" duration="360" />
  </animation>
 </tile>
 <tile id="656">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="656" duration="360" />
   <frame tileid="1572" duration="360" />
   <frame tileid="1573" duration="360" />
   <frame tileid="1574" duration="360" />
  </animation>
 </tile>
 <tile id="657">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="657" duration="360" />
   <frame tileid="1575" duration="360" />
   <frame tileid="1576" duration="360" />
   <frame tileid="1577" duration="360" />
  </animation>
 </tile>
 <tile id="658">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="658" duration="360" />
   <frame tileid="1578" duration="360" />
   <frame tileid="1579" duration="360" />
   <frame tileid="1580" duration="360" />
  </animation>
 </tile>
 <tile id="659">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="659" duration="360" />
   <frame tileid="1581" duration="360" />
   <frame tileid="1582" duration="360" />
   <frame tileid="1583" duration="360" />
  </animation>
 </tile>
 <tile id="660">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="660" duration="360" />
   <frame tileid="1584" duration="360" />
   <frame tileid="1585" duration="360" />
   <frame tileid="1586" duration="360" />
  </animation>
 </tile>
 <tile id="661">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="661" duration="360" />
   <frame tileid="1587" duration="360" />
   <frame tileid="1588" duration="360" />
   <frame tileid="1589" duration="360" />
  </animation>
 </tile>
 <tile id="662">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="662" duration="360" />
   <frame tileid="1590" duration="360" />
   <frame tileid="1591" duration="360" />
   <frame tileid="1592" duration="360" />
  </animation>
 </tile>
 <tile id="663">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="16" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="663" duration="360" />
   <frame tileid="1593" duration="360" />
   <frame tileid="1594" duration="360" />
   <frame tileid="1595" duration="360" />
  </animation>
 </tile>
 <tile id="664">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="664" duration="360" />
   <frame tileid="1596" duration="360" />
   <frame tileid="1597" duration="360" />
   <frame tileid="1598" duration="360" />
  </animation>
 </tile>
 <tile id="665">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="665" duration="360" />
   <frame tileid="1599" duration="360" />
   <frame tileid="1600" duration="360" />
   <frame tileid="1601" duration="360" />
  </animation>
 </tile>
 <tile id="666">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="666" duration="360" />
   <frame tileid="1602" duration="360" />
   <frame tileid="1603" duration="360" />
   <frame tileid="1604" duration="360" />
  </animation>
 </tile>
 <tile id="667">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="16" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="667" duration="360" />
   <frame tileid="1605" duration="360" />
   <frame tileid="1606" duration="360" />
   <frame tileid="1607" duration="360" />
  </animation>
 </tile>
 <tile id="668">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="668" duration="360" />
   <frame tileid="1608" duration="360" />
   <frame tileid="1609" duration="360" />
   <frame tileid="1610" duration="360" />
  </animation>
 </tile>
 <tile id="669">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="669" duration="360" />
   <frame tileid="1611" duration="360" />
   <frame tileid="1612" duration="360" />
   <frame tileid="1613" duration="360" />
  </animation>
 </tile>
 <tile id="670">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="670" duration="360" />
   <frame tileid="1614" duration="360" />
   <frame tileid="1615" duration="360" />
   <frame tileid="1616" duration="360" />
  </animation>
 </tile>
 <tile id="671">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="671" duration="360" />
   <frame tileid="1617" duration="360" />
   <frame tileid="1618" duration="360" />
   <frame tileid="1619" duration="360" />
  </animation>
 </tile>
 <tile id="672">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="672" duration="360" />
   <frame tileid="1620" duration="360" />
   <frame tileid="1621" duration="360" />
   <frame tileid="1622" duration="360" />
  </animation>
 </tile>
 <tile id="673">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
  <animation>
   <frame tileid="673" duration="360" />
   <frame tileid="1623" duration="360" />
   <frame tileid="1624" duration="360" />
   <frame tileid="1625" duration="360" />
  </animation>
 </tile>
 <tile id="674">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="674" duration="360" />
   <frame tileid="1626" duration="360" />
   <frame tileid="1627" duration="360" />
   <frame tileid="1628" duration="360" />
  </animation>
 </tile>
 <tile id="675">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="676">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="677">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="678">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="679">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="680">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="681">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="682">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="683">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="684">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="685">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="686">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="687">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="688">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="689">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="690">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="691">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="692">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="693">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="694">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="695">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="696">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="697">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="698">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="699">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="700">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="701">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="702">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="703">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="705">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="706">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="707">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="708">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="709">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="710">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="16" y="16" width="16" height="8" />
   <object id="5" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="711">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="712">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="713">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="714">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="715">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="716">
  <objectgroup draworder="index">
   <object id="1" x="24" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="717">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="718">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="719">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="720">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="721">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="722">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="723">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="724">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="725">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="726">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="727">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="728">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="729">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="24" />
  </objectgroup>
 </tile>
 <tile id="730">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="731">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="732">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="733">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="734">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="735">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="736">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="737">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="738">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="739">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="740">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="741">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="742">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="8" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="743">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="744">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="8" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="745">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="746">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="747">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="748">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="750">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="751">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="752">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="24" y="16" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="753">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="754">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="755">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="8" height="8" />
   <object id="4" x="16" y="16" width="16" height="8" />
   <object id="5" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="756">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="757">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="758">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="759">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="760">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="761">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="762">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="763">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="764">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="765">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="766">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="767">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="768">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="769">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="770">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="771">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="772">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="773">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="774">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="775">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="8" y="16" width="24" height="8" />
   <object id="3" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="776">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="777">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="778">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="779">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="780">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="781">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="782">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="783">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="784">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="16" />
   <object id="3" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="785">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="786">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="0" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="787">
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="788">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="16" />
   <object id="2" x="0" y="16" width="32" height="8" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="789">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
   <object id="3" x="8" y="16" width="24" height="8" />
   <object id="4" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="790">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="791">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="792">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="793">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="794">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="795">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="796">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="16" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="797">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="798">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
   <object id="2" x="0" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="799">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="24" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="800">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="8" />
   <object id="3" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="801">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16" />
   <object id="2" x="0" y="16" width="24" height="16" />
  </objectgroup>
 </tile>
 <tile id="802">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="803">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="16" />
   <object id="3" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="804">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="805">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="24" />
   <object id="2" x="8" y="24" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="806">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
   <object id="2" x="24" y="8" width="8" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="807">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="808">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="809">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="810">
  <properties>
   <property name="shadow" type="int" value="1629" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="811">
  <properties>
   <property name="shadow" type="int" value="1630" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="shadow" type="int" value="1631" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="814">
  <properties>
   <property name="shadow" type="int" value="1632" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="shadow" type="int" value="1633" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="shadow" type="int" value="1634" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="818">
  <properties>
   <property name="shadow" type="int" value="1635" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="819">
  <properties>
   <property name="shadow" type="int" value="1636" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="shadow" type="int" value="1637" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="825">
  <properties>
   <property name="shadow" type="int" value="1638" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="shadow" type="int" value="1639" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="827">
  <properties>
   <property name="shadow" type="int" value="1640" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="829">
  <properties>
   <property name="shadow" type="int" value="1641" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="shadow" type="int" value="1642" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="831">
  <properties>
   <property name="shadow" type="int" value="1643" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="833">
  <properties>
   <property name="shadow" type="int" value="1644" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="834">
  <properties>
   <property name="shadow" type="int" value="1645" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="835">
  <properties>
   <property name="shadow" type="int" value="1646" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="840">
  <properties>
   <property name="shadow" type="int" value="1647" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="841">
  <properties>
   <property name="shadow" type="int" value="1648" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="842">
  <properties>
   <property name="shadow" type="int" value="1649" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="844">
  <properties>
   <property name="shadow" type="int" value="1650" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="845">
  <properties>
   <property name="shadow" type="int" value="1651" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="846">
  <properties>
   <property name="shadow" type="int" value="1652" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="848">
  <properties>
   <property name="shadow" type="int" value="1653" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="849">
  <properties>
   <property name="shadow" type="int" value="1654" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="850">
  <properties>
   <property name="shadow" type="int" value="1655" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="855">
  <properties>
   <property name="shadow" type="int" value="1656" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="856">
  <properties>
   <property name="shadow" type="int" value="1657" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="857">
  <properties>
   <property name="shadow" type="int" value="1658" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="860">
  <properties>
   <property name="shadow" type="int" value="1659" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="861">
  <properties>
   <property name="shadow" type="int" value="1660" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="863">
  <properties>
   <property name="shadow" type="int" value="1661" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="shadow" type="int" value="1662" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="870">
  <properties>
   <property name="shadow" type="int" value="1663" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="871">
  <properties>
   <property name="shadow" type="int" value="1664" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="shadow" type="int" value="1665" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="874">
  <properties>
   <property name="shadow" type="int" value="1666" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="875">
  <properties>
   <property name="shadow" type="int" value="1667" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="876">
  <properties>
   <property name="shadow" type="int" value="1668" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="878">
  <properties>
   <property name="shadow" type="int" value="1669" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="879">
  <properties>
   <property name="shadow" type="int" value="1670" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="shadow" type="int" value="1671" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="885">
  <properties>
   <property name="shadow" type="int" value="1672" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="shadow" type="int" value="1673" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="shadow" type="int" value="1674" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="889">
  <properties>
   <property name="shadow" type="int" value="1675" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="890">
  <properties>
   <property name="shadow" type="int" value="1676" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="shadow" type="int" value="1677" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="893">
  <properties>
   <property name="shadow" type="int" value="1678" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="894">
  <properties>
   <property name="shadow" type="int" value="1679" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="895">
  <properties>
   <property name="shadow" type="int" value="1680" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="900">
  <properties>
   <property name="shadow" type="int" value="1681" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="901">
  <properties>
   <property name="shadow" type="int" value="1682" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="902">
  <properties>
   <property name="shadow" type="int" value="1683" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="904">
  <properties>
   <property name="shadow" type="int" value="1684" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="shadow" type="int" value="1685" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="906">
  <properties>
   <property name="shadow" type="int" value="1686" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="908">
  <properties>
   <property name="shadow" type="int" value="1687" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="8" />
  </objectgroup>
 </tile>
 <tile id="909">
  <properties>
   <property name="shadow" type="int" value="1688" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="910">
  <properties>
   <property name="shadow" type="int" value="1689" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="915">
  <properties>
   <property name="shadow" type="int" value="1690" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="916">
  <properties>
   <property name="shadow" type="int" value="1691" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="917">
  <properties>
   <property name="shadow" type="int" value="1692" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="919">
  <properties>
   <property name="shadow" type="int" value="1693" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="shadow" type="int" value="1694" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="921">
  <properties>
   <property name="shadow" type="int" value="1695" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="923">
  <properties>
   <property name="shadow" type="int" value="1696" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="924">
  <properties>
   <property name="shadow" type="int" value="1697" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="shadow" type="int" value="1698" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="930">
  <properties>
   <property name="shadow" type="int" value="1699" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="shadow" type="int" value="1700" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="0" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="932">
  <properties>
   <property name="shadow" type="int" value="1701" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="934">
  <properties>
   <property name="shadow" type="int" value="1702" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="shadow" type="int" value="1703" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="936">
  <properties>
   <property name="shadow" type="int" value="1704" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="16" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="938">
  <properties>
   <property name="shadow" type="int" value="1705" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="939">
  <properties>
   <property name="shadow" type="int" value="1706" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="940">
  <properties>
   <property name="shadow" type="int" value="1707" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="945">
  <properties>
   <property name="shadow" type="int" value="1708" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="946">
  <properties>
   <property name="shadow" type="int" value="1709" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="947">
  <properties>
   <property name="shadow" type="int" value="1710" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="shadow" type="int" value="1711" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="shadow" type="int" value="1712" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="951">
  <properties>
   <property name="shadow" type="int" value="1713" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="953">
  <properties>
   <property name="shadow" type="int" value="1714" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="954">
  <properties>
   <property name="shadow" type="int" value="1715" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="955">
  <properties>
   <property name="shadow" type="int" value="1716" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="957">
  <properties>
   <property name="shadow" type="int" value="1717" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="958">
  <properties>
   <property name="shadow" type="int" value="1718" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="shadow" type="int" value="1719" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="961">
  <properties>
   <property name="shadow" type="int" value="1720" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="962">
  <properties>
   <property name="shadow" type="int" value="1721" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="shadow" type="int" value="1722" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="shadow" type="int" value="1723" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="966">
  <properties>
   <property name="shadow" type="int" value="1724" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="968">
  <properties>
   <property name="shadow" type="int" value="1725" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="970">
  <properties>
   <property name="shadow" type="int" value="1726" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="975">
  <properties>
   <property name="shadow" type="int" value="1727" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="976">
  <properties>
   <property name="shadow" type="int" value="1728" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="977">
  <properties>
   <property name="shadow" type="int" value="1729" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="shadow" type="int" value="1730" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="shadow" type="int" value="1731" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="981">
  <properties>
   <property name="shadow" type="int" value="1732" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="983">
  <properties>
   <property name="shadow" type="int" value="1733" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="984">
  <properties>
   <property name="shadow" type="int" value="1734" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="shadow" type="int" value="1735" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="990">
  <properties>
   <property name="shadow" type="int" value="1736" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="991">
  <properties>
   <property name="shadow" type="int" value="1737" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="992">
  <properties>
   <property name="shadow" type="int" value="1738" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="994">
  <properties>
   <property name="shadow" type="int" value="1739" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="24" />
  </objectgroup>
 </tile>
 <tile id="995">
  <properties>
   <property name="shadow" type="int" value="1740" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="996">
  <properties>
   <property name="shadow" type="int" value="1741" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="998">
  <properties>
   <property name="shadow" type="int" value="1742" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="999">
  <properties>
   <property name="shadow" type="int" value="1743" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1000">
  <properties>
   <property name="shadow" type="int" value="1744" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1002">
  <properties>
   <property name="shadow" type="int" value="1745" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1005">
  <properties>
   <property name="shadow" type="int" value="1746" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1006">
  <properties>
   <property name="shadow" type="int" value="1747" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1007">
  <properties>
   <property name="shadow" type="int" value="1748" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="shadow" type="int" value="1749" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="shadow" type="int" value="1750" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1011">
  <properties>
   <property name="shadow" type="int" value="1751" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1013">
  <properties>
   <property name="shadow" type="int" value="1752" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1014">
  <properties>
   <property name="shadow" type="int" value="1753" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="shadow" type="int" value="1754" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1020">
  <properties>
   <property name="shadow" type="int" value="1755" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1021">
  <properties>
   <property name="shadow" type="int" value="1756" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="24" />
   <object id="2" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1022">
  <properties>
   <property name="shadow" type="int" value="1757" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="shadow" type="int" value="1758" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1025">
  <properties>
   <property name="shadow" type="int" value="1759" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1026">
  <properties>
   <property name="shadow" type="int" value="1760" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1028">
  <properties>
   <property name="shadow" type="int" value="1761" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1029">
  <properties>
   <property name="shadow" type="int" value="1762" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1030">
  <properties>
   <property name="shadow" type="int" value="1763" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1035">
  <properties>
   <property name="shadow" type="int" value="1764" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1036">
  <properties>
   <property name="shadow" type="int" value="1765" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1037">
  <properties>
   <property name="shadow" type="int" value="1766" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1039">
  <properties>
   <property name="shadow" type="int" value="1767" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1040">
  <properties>
   <property name="shadow" type="int" value="1768" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1041">
  <properties>
   <property name="shadow" type="int" value="1769" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1043">
  <properties>
   <property name="shadow" type="int" value="1770" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="24" height="32" />
  </objectgroup>
 </tile>
 <tile id="1044">
  <properties>
   <property name="shadow" type="int" value="1771" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="32" />
  </objectgroup>
 </tile>
 <tile id="1045">
  <properties>
   <property name="shadow" type="int" value="1772" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1050">
  <properties>
   <property name="shadow" type="int" value="1773" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1051">
  <properties>
   <property name="shadow" type="int" value="1774" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1052">
  <properties>
   <property name="shadow" type="int" value="1775" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="shadow" type="int" value="1776" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="shadow" type="int" value="1777" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1056">
  <properties>
   <property name="shadow" type="int" value="1778" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1058">
  <properties>
   <property name="shadow" type="int" value="1779" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1059">
  <properties>
   <property name="shadow" type="int" value="1780" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="shadow" type="int" value="1781" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1065">
  <properties>
   <property name="shadow" type="int" value="1782" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="24" />
   <object id="2" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1066">
  <properties>
   <property name="shadow" type="int" value="1783" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1067">
  <properties>
   <property name="shadow" type="int" value="1784" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="shadow" type="int" value="1785" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="shadow" type="int" value="1786" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1071">
  <properties>
   <property name="shadow" type="int" value="1787" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1073">
  <properties>
   <property name="shadow" type="int" value="1788" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1074">
  <properties>
   <property name="shadow" type="int" value="1718" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="shadow" type="int" value="1789" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1080">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1081">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1082">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1083">
  <properties>
   <property name="shadow" type="int" value="1790" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1084">
  <properties>
   <property name="shadow" type="int" value="1791" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1085">
  <properties>
   <property name="shadow" type="int" value="1792" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1086">
  <properties>
   <property name="shadow" type="int" value="1793" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1087">
  <properties>
   <property name="shadow" type="int" value="1794" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1088">
  <properties>
   <property name="shadow" type="int" value="1795" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1089">
  <properties>
   <property name="shadow" type="int" value="1796" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1090">
  <properties>
   <property name="shadow" type="int" value="1797" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="shadow" type="int" value="1798" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="16" height="8" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1092">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1093">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1094">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1095">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1096">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1097">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1098">
  <properties>
   <property name="shadow" type="int" value="1799" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1099">
  <properties>
   <property name="shadow" type="int" value="1800" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1100">
  <properties>
   <property name="shadow" type="int" value="1801" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1101">
  <properties>
   <property name="shadow" type="int" value="1802" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1102">
  <properties>
   <property name="shadow" type="int" value="1803" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1103">
  <properties>
   <property name="shadow" type="int" value="1804" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1104">
  <properties>
   <property name="shadow" type="int" value="1805" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1105">
  <properties>
   <property name="shadow" type="int" value="1806" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1108">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1109">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1111">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1112">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1113">
  <properties>
   <property name="shadow" type="int" value="1807" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1114">
  <properties>
   <property name="shadow" type="int" value="1808" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1115">
  <properties>
   <property name="shadow" type="int" value="1809" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1116">
  <properties>
   <property name="shadow" type="int" value="1810" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1117">
  <properties>
   <property name="shadow" type="int" value="1811" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1118">
  <properties>
   <property name="shadow" type="int" value="1812" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1119">
  <properties>
   <property name="shadow" type="int" value="1813" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1120">
  <properties>
   <property name="shadow" type="int" value="1814" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1123">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1124">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1126">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1127">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1128">
  <properties>
   <property name="shadow" type="int" value="1815" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1129">
  <properties>
   <property name="shadow" type="int" value="1816" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1130">
  <properties>
   <property name="shadow" type="int" value="1817" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="8" />
   <object id="3" x="16" y="16" width="16" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1131">
  <properties>
   <property name="shadow" type="int" value="1818" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1132">
  <properties>
   <property name="shadow" type="int" value="1819" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1133">
  <properties>
   <property name="shadow" type="int" value="1820" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1134">
  <properties>
   <property name="shadow" type="int" value="1821" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1135">
  <properties>
   <property name="shadow" type="int" value="1822" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1136">
  <properties>
   <property name="shadow" type="int" value="1823" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1138">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1141">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1142">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1143">
  <properties>
   <property name="shadow" type="int" value="1824" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1144">
  <properties>
   <property name="shadow" type="int" value="1825" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1145">
  <properties>
   <property name="shadow" type="int" value="1826" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1146">
  <properties>
   <property name="shadow" type="int" value="1827" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1147">
  <properties>
   <property name="shadow" type="int" value="1828" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1148">
  <properties>
   <property name="shadow" type="int" value="1829" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="8" />
   <object id="3" x="24" y="16" width="8" height="8" />
   <object id="4" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1149">
  <properties>
   <property name="shadow" type="int" value="1830" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1150">
  <properties>
   <property name="shadow" type="int" value="1831" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1153">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1156">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1157">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="shadow" type="int" value="1832" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1159">
  <properties>
   <property name="shadow" type="int" value="1833" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1160">
  <properties>
   <property name="shadow" type="int" value="1834" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="8" height="16" />
   <object id="3" x="16" y="16" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="1161">
  <properties>
   <property name="shadow" type="int" value="1835" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="shadow" type="int" value="1836" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="24" width="8" height="8" />
  </objectgroup>
 </tile>
 <tile id="1163">
  <properties>
   <property name="shadow" type="int" value="1837" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="16" height="16" />
   <object id="3" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1164">
  <properties>
   <property name="shadow" type="int" value="1838" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1165">
  <properties>
   <property name="shadow" type="int" value="1839" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="shadow" type="int" value="1840" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="24" y="16" width="8" height="8" />
   <object id="3" x="0" y="24" width="32" height="8" />
  </objectgroup>
 </tile>
 <tile id="1167">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1168">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1169">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1170">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1171">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1172">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1173">
  <properties>
   <property name="shadow" type="int" value="1841" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1174">
  <properties>
   <property name="shadow" type="int" value="1842" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1175">
  <properties>
   <property name="shadow" type="int" value="1843" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1176">
  <properties>
   <property name="shadow" type="int" value="1844" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1177">
  <properties>
   <property name="shadow" type="int" value="1845" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="1178">
  <properties>
   <property name="shadow" type="int" value="1846" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1179">
  <properties>
   <property name="shadow" type="int" value="1847" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="24" />
  </objectgroup>
 </tile>
 <tile id="1180">
  <properties>
   <property name="shadow" type="int" value="1848" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1181">
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="16" height="8" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1182">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1183">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1184">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1186">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1187">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1188">
  <properties>
   <property name="shadow" type="int" value="1849" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1189">
  <properties>
   <property name="shadow" type="int" value="1850" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1190">
  <properties>
   <property name="shadow" type="int" value="1851" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1191">
  <properties>
   <property name="shadow" type="int" value="1852" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1192">
  <properties>
   <property name="shadow" type="int" value="1853" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1193">
  <properties>
   <property name="shadow" type="int" value="1854" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1194">
  <properties>
   <property name="shadow" type="int" value="1855" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1195">
  <properties>
   <property name="shadow" type="int" value="1856" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1196">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1197">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1198">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1200">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1201">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1203">
  <properties>
   <property name="shadow" type="int" value="1857" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="8" height="8" />
   <object id="2" x="0" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1204">
  <properties>
   <property name="shadow" type="int" value="1858" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1205">
  <properties>
   <property name="shadow" type="int" value="1859" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="16" />
   <object id="2" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1206">
  <properties>
   <property name="shadow" type="int" value="1860" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1207">
  <properties>
   <property name="shadow" type="int" value="1861" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="16" width="8" height="8" />
   <object id="2" x="16" y="24" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="1208">
  <properties>
   <property name="shadow" type="int" value="1862" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1209">
  <properties>
   <property name="shadow" type="int" value="1863" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32" />
  </objectgroup>
 </tile>
 <tile id="1210">
  <properties>
   <property name="shadow" type="int" value="1864" />
   <property name="shadow_x" type="int" value="0" />
   <property name="shadow_y" type="int" value="9" />
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1211">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1212">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="32" height="24" />
  </objectgroup>
 </tile>
 <tile id="1213">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="24" height="8" />
   <object id="3" x="0" y="16" width="32" height="16" />
  </objectgroup>
 </tile>
 <tile id="1214">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="ash" type="corner" tile="1215">
   <wangcolor name="ash" color="#94626d" tile="1215" probability="1" />
   <wangtile tileid="1215" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1216" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1217" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1218" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1219" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1220" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1221" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1222" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1223" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="drift" type="corner" tile="14">
   <wangcolor name="drift" color="#b88078" tile="14" probability="1" />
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
  <wangset name="soot" type="corner" tile="149">
   <wangcolor name="soot" color="#704a63" tile="149" probability="1" />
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
  <wangset name="road" type="corner" tile="284">
   <wangcolor name="road" color="#6c5670" tile="284" probability="1" />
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
  <wangset name="paving" type="corner" tile="419">
   <wangcolor name="paving" color="#8e7080" tile="419" probability="1" />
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
  <wangset name="water" type="corner" tile="554">
   <wangcolor name="water" color="#8f2f66" tile="554" probability="1" />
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
  <wangset name="briars" type="corner" tile="689">
   <wangcolor name="briars" color="#3a193b" tile="689" probability="1" />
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
  <wangset name="cliff" type="corner" tile="1094">
   <wangcolor name="cliff" color="#b88078" tile="1094" probability="1" />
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
  <wangset name="cliff face" type="corner" tile="959">
   <wangcolor name="cliff face" color="#000000" tile="959" probability="1" />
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
  <wangset name="cliff foot" type="corner" tile="824">
   <wangcolor name="cliff foot" color="#000000" tile="824" probability="1" />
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
 </wangsets>
</tileset>
